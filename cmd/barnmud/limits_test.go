package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var namedLikeALimit = regexp.MustCompile(`^(?i:most|max|min|longest|shortest|fewest|widest|narrowest|largest|smallest)([A-Z]|$)`)

// rulesOfTheGame are named like limits, but protect nothing.
var rulesOfTheGame = []string{"MaxHealth"}

func limitsIn(file *ast.File) (names []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		if declaration, ok := node.(*ast.GenDecl); ok && declaration.Tok == token.CONST {
			for _, spec := range declaration.Specs {
				for _, name := range spec.(*ast.ValueSpec).Names {
					if namedLikeALimit.MatchString(name.Name) && !slices.Contains(rulesOfTheGame, name.Name) {
						names = append(names, name.Name)
					}
				}
			}
		}
		return true
	})
	return names
}

func TestEveryLimitIsInWorldLimit(t *testing.T) {
	module, inPlace := os.DirFS("../.."), 0
	for _, top := range []string{"cmd/barnmud", "mud", "store", "world"} {
		err := fs.WalkDir(module, top, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), "../../"+path, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			if names := limitsIn(file); strings.HasPrefix(path, "world/limit/") {
				inPlace += len(names)
			} else if len(names) > 0 {
				t.Errorf("%s has %v: a limit belongs in world/limit, with its reason", path, names)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if inPlace == 0 {
		t.Error("no limit was recognised, even in world/limit")
	}
}
