package sshhost

import "golang.org/x/crypto/ssh"

// Vetted is a channel whose requests go to Vet. The library sees only those that
// it passes on, and it must close passed.
type Vetted struct {
	ssh.NewChannel
	Vet func(requests <-chan *ssh.Request, passed chan<- *ssh.Request)
}

// Accept implements ssh.NewChannel.
func (v Vetted) Accept() (ssh.Channel, <-chan *ssh.Request, error) {
	channel, requests, err := v.NewChannel.Accept()
	passed := make(chan *ssh.Request)
	if err == nil {
		go v.Vet(requests, passed)
	}
	return channel, passed, err
}
