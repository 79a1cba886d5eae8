package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"barnmud/mud/admin"
)

type healthCommand struct {
	Data    admin.Folder  `default:"./barnmud-data" placeholder:"DIR" help:"The server's data folder (default ./barnmud-data)."`
	Timeout time.Duration `env:"-" default:"5s" placeholder:"TIME" help:"How long to wait for the answer (default 5s)."`
}

func (c *healthCommand) Validate() error {
	if c.Timeout <= 0 {
		return errors.New("--timeout must be more than 0, such as 5s")
	}
	return nil
}

func (c *healthCommand) Run(ctx context.Context) error {
	if err := c.Data.CheckHealth(ctx, c.Timeout); err != nil {
		return err
	}
	fmt.Println("ok")
	return nil
}
