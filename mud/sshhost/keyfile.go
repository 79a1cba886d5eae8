package sshhost

import (
	"crypto"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/crypto/ssh"

	"barnmud/store/wholefile"
)

// KeptKey returns the private SSH key in a file, first making one if the file
// is missing.
func KeptKey(path string) (ssh.Signer, error) {
	return keptKey(path, func() (crypto.Signer, error) {
		_, private, err := ed25519.GenerateKey(nil)
		return private, err
	})
}

func keptKey(path string, generate func() (crypto.Signer, error)) (ssh.Signer, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = writeNewKey(path, generate)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep a key at %s: %w", path, err)
	}
	key, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s is not a private SSH key (%w): put the right one back, or delete it to have a new one made", path, err)
	}
	return key, nil
}

func writeNewKey(path string, generate func() (crypto.Signer, error)) ([]byte, error) {
	private, err := generate()
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(private, "barnmud")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), wholefile.Write(path, func(w io.Writer) error { return pem.Encode(w, block) })
}
