version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - exhaustive
    - gocritic
    - gocyclo
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    exhaustive:
      default-signifies-exhaustive: true
    gocyclo:
      min-complexity: 22
  exclusions:
    rules:
      # A test helper's parameter says what the test is about.
      - path: _test\.go
        linters: [unparam]
        text: always receives
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
