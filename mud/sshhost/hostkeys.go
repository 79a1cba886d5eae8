// Package sshhost is what the players' SSH transport and the admin port share:
// the host keys, and the start of a handshake. Any goroutine may call it.
package sshhost

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"fmt"
	"os"
	"slices"
	"sync"

	"golang.org/x/crypto/ssh"
)

// Keys are the server's SSH identities: the main one, and spares for clients
// that do not know its kind. A spare is made when it is first needed.
type Keys struct {
	Main ssh.Signer
	// Path is the main key's file. The spares are kept beside it.
	Path string
	// Made, if it is set, is called once a spare has been made, before anyone is shown it.
	Made func() error
}

// Suffixes lists what the files of all the keys add to the main one's name.
func Suffixes() []string {
	suffixes := []string{""}
	for _, spare := range spareKeys {
		suffixes = append(suffixes, spare.suffix)
	}
	return suffixes
}

// spareKey is one kind of spare.
type spareKey struct {
	suffix     string
	algorithms []string
	generate   func() (crypto.Signer, error)
}

var (
	rsaAlgorithms = []string{ssh.KeyAlgoRSASHA512, ssh.KeyAlgoRSASHA256}
	spareKeys     = []spareKey{
		{"_ecdsa", []string{ssh.KeyAlgoECDSA256}, func() (crypto.Signer, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }},
		{"_rsa", rsaAlgorithms, func() (crypto.Signer, error) { return rsa.GenerateKey(rand.Reader, 3072) }},
	}
	// makingSpare keeps two clients, at either port, from each making one.
	makingSpare sync.Mutex
)

// spareFor returns nil if the main key will do, or if no spare would.
func (k *Keys) spareFor(known []string) (ssh.Signer, error) {
	knows := func(algorithm string) bool { return slices.Contains(known, algorithm) }
	if main := k.Main.PublicKey().Type(); knows(main) || main == ssh.KeyAlgoRSA && slices.ContainsFunc(rsaAlgorithms, knows) {
		return nil, nil
	}
	for _, spare := range spareKeys {
		if slices.ContainsFunc(spare.algorithms, knows) {
			return k.load(spare)
		}
	}
	return nil, nil
}

func (k *Keys) load(spare spareKey) (ssh.Signer, error) {
	makingSpare.Lock()
	defer makingSpare.Unlock()
	path := k.Path + spare.suffix
	_, absent := os.Stat(path)
	key, err := keptKey(path, spare.generate)
	if err == nil && absent != nil && k.Made != nil {
		err = k.Made()
	}
	if err != nil {
		return nil, err
	}
	// Left to itself, an RSA key would also sign with SHA-1.
	if signer, ok := key.(ssh.AlgorithmSigner); ok {
		key, err = ssh.NewSignerWithAlgorithms(signer, spare.algorithms)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is the wrong kind of key: %w", path, err)
	}
	return key, nil
}
