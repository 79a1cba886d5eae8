package main

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strconv"

	"barnmud/world/generate"
)

type worldGenerateCommand struct {
	Seed *uint64 `env:"-" placeholder:"N" help:"A whole number, which always gives the same house. By default, one is chosen at random."`
}

func (c *worldGenerateCommand) Run() error {
	number := rand.Uint64N(1_000_000_000)
	if c.Seed != nil {
		number = *c.Seed
	}
	seed := strconv.FormatUint(number, 10)
	_, err := fmt.Printf("# barnmud world generate --seed %s\n%s", seed, generate.House(sha256.Sum256([]byte(seed))))
	return err
}
