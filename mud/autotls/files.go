package autotls

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"barnmud/store/wholefile"
)

var unfitForAName = regexp.MustCompile(`[^A-Za-z0-9.-]+`)

func folderFor(config Config) string {
	authority := strings.TrimSuffix(strings.TrimPrefix(config.Directory, "https://"), "/directory")
	return filepath.Join(config.Folder, unfitForAName.ReplaceAllString(authority, "_"))
}

// accountKey makes one if there is none.
func (k *Keeper) accountKey() (crypto.Signer, error) {
	path := filepath.Join(k.folder, "account.key")
	file, err := os.ReadFile(path) //nolint:gosec // it is in the data folder
	if errors.Is(err, fs.ErrNotExist) {
		file, err = newAccountKey(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep the key for --acme (%w); let the server read and write %s", err, k.folder)
	}
	if block, _ := pem.Decode(file); block != nil {
		key, _ := x509.ParsePKCS8PrivateKey(block.Bytes) // a faulty one is no signer
		if signer, ok := key.(crypto.Signer); ok {
			return signer, nil
		}
	}
	return nil, fmt.Errorf("%s holds no key; remove it, and the server will open a new account with the authority", path)
}

func newAccountKey(path string) ([]byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	file, err := encode(key, nil)
	if err != nil {
		return nil, err
	}
	return file, save(path, file)
}

// certificatePath is of one file for the key and the chain, so that a crash cannot part them.
func (k *Keeper) certificatePath() string { return filepath.Join(k.folder, k.config.Name+".pem") }

// keptCertificate returns nil if there is none that can be used.
func (k *Keeper) keptCertificate() (kept *tls.Certificate) {
	file, err := os.ReadFile(k.certificatePath())
	if err == nil {
		kept, err = k.decode(file)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		k.config.Log.Warn("replacing a certificate that cannot be used", "file", k.certificatePath(), "cause", err)
	}
	return kept
}

func (k *Keeper) keep(certificate *tls.Certificate) error {
	file, err := encode(certificate.PrivateKey, certificate.Certificate)
	if err != nil {
		return err
	}
	return save(k.certificatePath(), file)
}

func save(path string, file []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return wholefile.Write(path, func(w io.Writer) error {
		_, err := w.Write(file)
		return err
	})
}

func encode(key crypto.PrivateKey, chain [][]byte) ([]byte, error) {
	der, err := x509.MarshalPKCS8PrivateKey(key)
	file := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})
	for _, link := range chain {
		file = append(file, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: link})...)
	}
	return file, err
}

// decode checks that the certificate is for the key and the name.
func (k *Keeper) decode(file []byte) (*tls.Certificate, error) {
	pair, err := tls.X509KeyPair(file, file)
	if err == nil {
		err = pair.Leaf.VerifyHostname(k.config.Name)
	}
	if err != nil {
		return nil, err
	}
	return &pair, nil
}
