package main

import (
	"context"
	"os"

	"barnmud/mud/solo"
)

type playCommand struct{ adventureFile }

func (c *playCommand) Run(ctx context.Context) error {
	loaded, _, err := c.load()
	if err != nil {
		return err
	}
	return solo.Play(ctx, loaded, os.Stdin, os.Stdout)
}
