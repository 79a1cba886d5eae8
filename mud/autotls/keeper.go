// Package autotls gets one host name's certificate from an ACME authority, keeps it in a
// folder, and renews it. It uses the ACME client that autocert does, but not autocert, which
// drops the cause of a failed challenge, says nothing of a failed renewal, and has handshakes
// wait for the authority.
package autotls

import (
	"context"
	"crypto"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"

	"barnmud/world/limit"
)

// LetsEncrypt is the directory of the usual authority.
const LetsEncrypt = acme.LetsEncryptURL

// Config says what to ask for, and of whom.
type Config struct {
	Name string
	// Directory is the authority's URL, and Roots, if set, vouch for it in place of the system's.
	Directory string
	Roots     *x509.CertPool
	// Folder gets a folder for each authority, so that a trial's certificate is never taken for a real one.
	Folder string
	// ByTLS and ByHTTP say where the authority can be answered: under TLSConfig, and by ServeHTTP.
	ByTLS, ByHTTP bool
	Log           *slog.Logger
}

// Keeper holds the certificate. Any goroutine may call it, but only one may call Obtain or Renew.
type Keeper struct {
	config  Config
	folder  string
	account crypto.Signer
	current atomic.Pointer[tls.Certificate]
	proof   atomic.Pointer[proof]
	// pause follows the latest attempt.
	pause    time.Duration
	failures int
}

// Open reads what has been kept, and calls nobody.
func Open(config Config) (*Keeper, error) {
	k := &Keeper{config: config, folder: folderFor(config)}
	var err error
	if k.account, err = k.accountKey(); err != nil {
		return nil, err
	}
	k.current.Store(k.keptCertificate())
	return k, nil
}

// HasCertificate is true even of one that has expired.
func (k *Keeper) HasCertificate() bool { return k.current.Load() != nil }

// TLSConfig gives the one certificate whatever name is asked for, as many MUD clients ask for none.
func (k *Keeper) TLSConfig() *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS12,
		GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			if current := k.current.Load(); current != nil {
				return current, nil
			}
			return nil, errors.New("there is no certificate yet")
		},
		GetConfigForClient: func(hello *tls.ClientHelloInfo) (special *tls.Config, _ error) {
			if p := k.proof.Load(); p != nil && slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
				special = p.tls
			}
			return special, nil
		},
	}
}

// Obtain makes one attempt at a new certificate. Its error is a *Failure.
func (k *Keeper) Obtain(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, limit.ACMEAttempt)
	defer cancel()
	certificate, err := k.order(ctx)
	if err != nil {
		k.failures++
		k.pause = retryPause(k.current.Load(), k.failures, err)
		return k.explain(err)
	}
	// Under a wrong clock a new certificate may seem due at once.
	k.failures, k.pause = 0, lifeOf(certificate)/3
	// One that cannot be saved still serves until the next start.
	if err := k.keep(certificate); err != nil {
		k.config.Log.Error("cannot save the certificate", "cause", err, "remedy", "make room in "+k.folder+", and let the server write there")
	}
	k.current.Store(certificate)
	k.config.Log.Info("got a certificate", "name", k.config.Name, "expires", certificate.Leaf.NotAfter, "renewal", dueAt(certificate))
	return nil
}

// Renew keeps the certificate fresh until ctx ends.
func (k *Keeper) Renew(ctx context.Context) {
	for sleep(ctx, k.pause) {
		if current := k.current.Load(); current != nil && time.Now().Before(dueAt(current)) {
			// Timers stand still while a machine sleeps, so the clock is read again now and then.
			k.pause = min(time.Until(dueAt(current)), time.Hour)
		} else if err := k.Obtain(ctx); err != nil && ctx.Err() == nil {
			k.LogFailure(err)
		}
	}
}

// LogFailure tells of an error of Obtain's that Renew is left to overcome.
func (k *Keeper) LogFailure(err error) {
	failure, ok := errors.AsType[*Failure](err)
	if !ok {
		return
	}
	log, what := k.config.Log.With("name", k.config.Name), "cannot get a certificate"
	if current := k.current.Load(); current != nil {
		log, what = log.With("expires", current.Leaf.NotAfter), "cannot renew the certificate"
	}
	log.Error(what, "cause", failure.Cause, "remedy", failure.Remedy, "retry", k.pause.Round(time.Millisecond).String())
}

func sleep(ctx context.Context, length time.Duration) (woke bool) {
	select {
	case <-ctx.Done():
	case <-time.After(length):
	}
	return ctx.Err() == nil
}

func lifeOf(c *tls.Certificate) time.Duration { return c.Leaf.NotAfter.Sub(c.Leaf.NotBefore) }

// dueAt leaves a third of the certificate's life in which to put a fault right.
func dueAt(c *tls.Certificate) time.Time { return c.Leaf.NotAfter.Add(-lifeOf(c) / 3) }

// retryPause is for so many failures in a row. The certificate may be nil.
func retryPause(current *tls.Certificate, failures int, cause error) time.Duration {
	pause := limit.ShortestACMEPause
	if current != nil {
		pause = min(pause, max(time.Second, lifeOf(current)/30))
	}
	for ; failures > 1 && pause < limit.LongestACMEPause; failures-- {
		pause *= 2
	}
	pause = min(pause, limit.LongestACMEPause)
	if problem, ok := errors.AsType[*acme.Error](cause); ok {
		asked, _ := acme.RateLimit(problem)
		pause = max(pause, asked)
	}
	return pause
}
