package autotls

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"golang.org/x/crypto/acme"

	"barnmud/world/limit"
)

const byTLS, byHTTP = "tls-alpn-01", "http-01"

// proof answers the challenge in progress, of either kind.
type proof struct {
	tls        *tls.Config
	path, text string
}

// ServeHTTP answers the authority's request on port 80.
func (k *Keeper) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if p := k.proof.Load(); p != nil && r.URL.Path == p.path {
		_, _ = io.WriteString(w, p.text) // fails only if the reader has gone
		return
	}
	http.NotFound(w, r)
}

// order has a new client each time, as weeks pass between them.
func (k *Keeper) order(ctx context.Context) (*tls.Certificate, error) {
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		TLSClientConfig:     &tls.Config{MinVersion: tls.VersionTLS12, RootCAs: k.config.Roots},
		TLSHandshakeTimeout: limit.Handshake,
	}
	defer transport.CloseIdleConnections()
	client := &acme.Client{
		Key: k.account, DirectoryURL: k.config.Directory, UserAgent: "barnmud", RetryBackoff: backOff,
		HTTPClient: &http.Client{Transport: transport, Timeout: 2 * limit.Handshake},
	}
	directory, err := client.Discover(ctx)
	if err == nil && directory.OrderURL == "" {
		err = errors.New("it has no address for orders")
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoDirectory, err)
	}
	k.config.Log.Info("asking for a certificate", "name", k.config.Name, "authority", k.config.Directory, "terms", directory.Terms)
	if _, err := client.Register(ctx, &acme.Account{}, acme.AcceptTOS); err != nil && !errors.Is(err, acme.ErrAccountAlreadyExists) {
		return nil, err
	}
	order, err := k.provenOrder(ctx, client)
	if err != nil {
		return nil, err
	}
	return k.collect(ctx, client, order)
}

// backOff gives up on a rate limit at once, where the library would wait for hours.
func backOff(tries int, _ *http.Request, answer *http.Response) time.Duration {
	if tries > limit.ACMERetries || answer.StatusCode == http.StatusTooManyRequests {
		return 0
	}
	return 100 * time.Millisecond << tries
}

// provenOrder tries each kind of challenge in turn. A failed one spoils its order.
func (k *Keeper) provenOrder(ctx context.Context, client *acme.Client) (*acme.Order, error) {
	var failed unproven
	for _, kind := range k.challenges() {
		order, err := client.AuthorizeOrder(ctx, acme.DomainIDs(k.config.Name))
		if err != nil && failed == nil {
			return nil, err
		}
		if err != nil {
			break // the first fault is the one to mend
		}
		err = k.prove(ctx, client, order, kind)
		if err == nil {
			_, err = client.WaitOrder(ctx, order.URI)
			return order, err
		}
		reasons, ok := errors.AsType[unproven](err)
		if !ok {
			return nil, err
		}
		failed = append(failed, reasons...)
	}
	return nil, failed
}

func (k *Keeper) challenges() (kinds []string) {
	if k.config.ByTLS {
		kinds = append(kinds, byTLS)
	}
	if k.config.ByHTTP {
		kinds = append(kinds, byHTTP)
	}
	return kinds
}

func (k *Keeper) prove(ctx context.Context, client *acme.Client, order *acme.Order, kind string) error {
	defer k.proof.Store(nil)
	for _, address := range order.AuthzURLs {
		authorization, err := client.GetAuthorization(ctx, address)
		if err != nil {
			return err
		}
		if authorization.Status == acme.StatusValid {
			continue
		}
		at := slices.IndexFunc(authorization.Challenges, func(c *acme.Challenge) bool { return c.Type == kind })
		if at < 0 {
			return unproven{kind + ": the authority does not offer it"}
		}
		if err := k.offerProof(client, authorization.Challenges[at].Token); err != nil {
			return err
		}
		if _, err := client.Accept(ctx, authorization.Challenges[at]); err != nil {
			return err
		}
		if _, err := client.WaitAuthorization(ctx, address); err != nil {
			return asUnproven(kind, err)
		}
	}
	return nil
}

func (k *Keeper) offerProof(client *acme.Client, token string) error {
	certificate, certificateErr := client.TLSALPN01ChallengeCert(token, k.config.Name)
	text, textErr := client.HTTP01ChallengeResponse(token)
	k.proof.Store(&proof{
		tls:  &tls.Config{MinVersion: tls.VersionTLS12, Certificates: []tls.Certificate{certificate}, NextProtos: []string{acme.ALPNProto}},
		path: client.HTTP01ChallengePath(token), text: text,
	})
	return errors.Join(certificateErr, textErr)
}

// collect has the authority sign a new key.
func (k *Keeper) collect(ctx context.Context, client *acme.Client, order *acme.Order) (*tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	request, err := x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{DNSNames: []string{k.config.Name}}, key)
	if err != nil {
		return nil, err
	}
	chain, _, err := client.CreateCertFromOrder(ctx, order, request, true)
	if err != nil {
		return nil, err
	}
	file, err := encode(key, chain)
	if err != nil {
		return nil, err
	}
	return k.decode(file)
}
