//go:build race

package main

func init() { raceServer = true }
