package main

import (
	"bufio"
	"io"
	"log/slog"
	"strings"
	"testing"

	"barnmud/world/limit"
)

func TestAStalledLogDropsLinesAndSaysSo(t *testing.T) {
	t.Parallel()
	reader, writer := io.Pipe()
	defer func() { check(t, reader.Close()) }()
	queue := newLogQueue(writer)
	log := slog.New(slog.NewTextHandler(queue, nil))
	go queue.run(log)
	const lineBytes = 1 << 10
	const lines = 3 * limit.LogBytes / lineBytes
	for range lines {
		log.Info(strings.Repeat("o", lineBytes))
	}
	queue.writeLast("the end\n")

	kept, warned, ended := 0, false, false
	for scanner := bufio.NewScanner(reader); (!warned || !ended) && scanner.Scan(); kept++ {
		warned = warned || strings.Contains(scanner.Text(), "lines were dropped")
		ended = ended || scanner.Text() == "the end"
	}
	if kept < lines/4 || kept >= lines {
		t.Errorf("%d of %d lines were kept", kept, lines)
	}
	check(t, reader.Close())
	queue.flush()
}
