package autotls

import (
	"crypto/x509"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/crypto/acme"
)

// Failure is why an attempt at a certificate failed, and what the host can do.
type Failure struct {
	Cause, Remedy string
	// Unreached says that the authority looked for the server, and did not find it.
	Unreached bool
}

func (f *Failure) Error() string { return f.Cause + "; " + f.Remedy }

var errNoDirectory = errors.New("cannot read the authority's directory")

// unproven holds the authority's word on each challenge that failed.
type unproven []string

func (u unproven) Error() string { return strings.Join(u, "; ") }

// asUnproven passes on any error but a verdict on the challenge.
func asUnproven(kind string, err error) error {
	verdict, ok := errors.AsType[*acme.AuthorizationError](err)
	if !ok {
		return err
	}
	reason := "it gave no reason"
	if problem, ok := errors.AsType[*acme.Error](errors.Join(verdict.Errors...)); ok {
		reason = problem.Detail
	}
	return unproven{kind + ": " + reason}
}

func (k *Keeper) explain(err error) *Failure {
	if reasons, ok := errors.AsType[unproven](err); ok {
		ports := strings.NewReplacer(byTLS, "port 443 to --web", byHTTP, "port 80 to --http").Replace(strings.Join(k.challenges(), ", or "))
		return &Failure{
			Cause:     fmt.Sprintf("the authority could not confirm that this server is %s (%v)", k.config.Name, reasons),
			Remedy:    "point all of that name's A and AAAA records here, and have any firewall, router or proxy pass " + ports,
			Unreached: true,
		}
	}
	if _, ok := errors.AsType[x509.UnknownAuthorityError](err); ok {
		return &Failure{Cause: err.Error(), Remedy: "install the system's CA certificates, or give the authority's own root with --acme-ca FILE"}
	}
	if errors.Is(err, errNoDirectory) {
		return &Failure{Cause: err.Error(), Remedy: "check that this machine can reach " + k.config.Directory + ", or give another --acme-directory"}
	}
	problem, ok := errors.AsType[*acme.Error](err)
	if !ok {
		return &Failure{Cause: err.Error(), Remedy: "check this machine's network, and try again"}
	}
	failure := &Failure{Cause: "the authority refused (" + problem.Detail + ")"}
	switch strings.TrimPrefix(problem.ProblemType, "urn:ietf:params:acme:error:") {
	case "rateLimited":
		failure.Remedy = "wait for as long as it asks, and keep the data folder between starts"
	case "rejectedIdentifier", "malformed":
		failure.Remedy = "give --host a public name that you control"
	case "externalAccountRequired":
		failure.Remedy = "give an --acme-directory that needs no account, or use --tls-cert and --tls-key"
	default:
		failure.Remedy = "try again later, or use --tls-cert and --tls-key"
	}
	return failure
}
