//go:build race

package servertest

func init() { Race = true }
