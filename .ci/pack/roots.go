package main

import (
	"encoding/pem"

	"golang.org/x/crypto/x509roots/fallback/bundle"
)

const rootsNotice = `/etc/ssl/certs/ca-certificates.crt holds root certificates from Mozilla's NSS trust store, as the Go
module golang.org/x/crypto/x509roots/fallback gathers them. That store is under the Mozilla Public
License 2.0, whose text is at https://mozilla.org/MPL/2.0/. Its source is the file
lib/ckfw/builtins/certdata.txt of NSS, at https://hg.mozilla.org/projects/nss.
`

// certificateRoots come from a pinned module. The building machine's own would differ
// from one machine to the next, and may include its owner's private authorities.
func certificateRoots() (text []byte) {
	for root := range bundle.Roots() {
		// PEM cannot say that a root is trusted only up to a date.
		if root.Constraint == nil {
			text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return text
}
