package main

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strings"

	"barnmud/mud/autotls"
	"barnmud/mud/gate"
)

// network is what the flags say of addresses and TLS.
type network struct {
	shared gate.Ranges
	// The trusted proxies are one or the other. A balancer passes on whatever its client
	// sends, so its X-Forwarded-For would be the client's own word.
	webProxies, balancers gate.Ranges
	// secure is nil without TLS, and the rest without --acme.
	secure *tls.Config
	acme   *autotls.Config
	keeper *autotls.Keeper
	proofs http.Handler
}

// readNetwork finds a wrong setting before anything is opened.
func (c *serveCommand) readNetwork(log *slog.Logger) (_ *network, err error) {
	n := &network{}
	if err := c.checkSite(); err != nil {
		return nil, err
	}
	if n.shared, err = parseRanges("--shared-address", c.SharedAddress); err != nil {
		return nil, err
	}
	if n.webProxies, err = parseRanges("--trusted-proxy", c.TrustedProxy); err != nil {
		return nil, err
	}
	if c.ProxyProtocol {
		if n.balancers, n.webProxies = n.webProxies, nil; len(n.balancers) == 0 {
			return nil, errors.New("--proxy-protocol needs to know whose headers to believe; name the load balancer with --trusted-proxy")
		}
	}
	if n.acme, err = c.acmeConfig(log); err != nil || n.acme != nil {
		return n, err
	}
	if n.secure, err = c.tlsConfig(log); err != nil {
		return nil, err
	}
	if c.isOn("http") && (n.secure == nil || !c.isOn("web") || c.Host+c.WebURL == "") {
		return nil, errors.New("--http only sends browsers on to a page that speaks TLS; give --host, --web and a certificate as well, or serve plain HTTP with --web")
	}
	return n, nil
}

// openKeeper is called once the data folder is this server's.
func (n *network) openKeeper() (err error) {
	if n.acme == nil {
		return nil
	}
	if n.keeper, err = autotls.Open(*n.acme); err == nil {
		n.secure, n.proofs = n.keeper.TLSConfig(), n.keeper
	}
	return err
}

// parseRanges reads a flag's list, which may be parted by spaces as well as commas.
func parseRanges(flag string, list []string) (ranges gate.Ranges, _ error) {
	for text := range strings.FieldsSeq(strings.Join(list, " ")) {
		addresses, err := gate.ParseRange(text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
		ranges = append(ranges, addresses)
	}
	return ranges, nil
}
