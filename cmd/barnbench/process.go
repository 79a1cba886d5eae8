package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const anyLocalPort = "127.0.0.1:0"

// process is a server being measured: barnmud or the floor.
type process struct {
	*exec.Cmd
	// addresses are by the name of the transport.
	addresses map[transport]string
	log       bytes.Buffer
}

var invitation = regexp.MustCompile(`^ +(\w+): .*?(?:-p |localhost[ :]|127\.0\.0\.1:)(\d+)`)

// start runs a server, and reads its ports from its lines up to the last transport's.
func start(ctx context.Context, last transport, program string, args ...string) (*process, error) {
	p := &process{Cmd: exec.CommandContext(ctx, program, args...), addresses: map[transport]string{}}
	p.Stderr = &p.log
	out, err := p.StdoutPipe()
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if found := invitation.FindStringSubmatch(lines.Text()); found != nil {
			p.addresses[transport(found[1])] = "127.0.0.1:" + found[2]
		}
		if p.addresses[last] != "" {
			return p, nil
		}
	}
	return nil, errors.Join(p.Wait(), fmt.Errorf("%s did not start: %s", program, &p.log))
}

// stop ends the server, and reports if it dropped anyone or ended badly.
func (p *process) stop() error {
	_ = p.Process.Signal(syscall.SIGTERM) // Wait reports one that has gone already
	if err := p.Wait(); err != nil {
		return fmt.Errorf("the server ended badly: %w\n%s", err, p.log.Bytes()[max(0, p.log.Len()-2000):])
	}
	if bytes.Contains(p.log.Bytes(), []byte("dropped")) {
		return errors.New("the server dropped a player")
	}
	return nil
}

// usage is what a process has taken so far.
type usage struct {
	// kib is its own resident memory, without the pages of mapped files.
	kib float64
	cpu time.Duration
}

func (p *process) usage() (usage, error) {
	const tick = 10 * time.Millisecond
	status, statusErr := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	stat, statErr := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Process.Pid))
	if err := errors.Join(statusErr, statErr); err != nil {
		return usage{}, err
	}
	var u usage
	_, anonymous, _ := strings.Cut(string(status), "RssAnon:")
	if _, err := fmt.Sscan(anonymous, &u.kib); err != nil {
		return u, fmt.Errorf("cannot read the server's memory: %w", err)
	}
	// User and system time are the 12th and 13th fields after the name.
	for _, field := range strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))[11:13] {
		ticks, err := strconv.Atoi(field)
		if err != nil {
			return u, err
		}
		u.cpu += time.Duration(ticks) * tick
	}
	return u, nil
}

// metricsPort is among barnmud's addresses, and not the floor's.
const metricsPort transport = "metrics"

func (p *process) get(path string) ([]byte, error) {
	// To compress the answer, the server would make a megabyte of garbage.
	client := http.Client{Transport: &http.Transport{DisableCompression: true, DisableKeepAlives: true}}
	response, err := client.Get("http://" + p.addresses[metricsPort] + path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(response.Body)
	return data, errors.Join(err, response.Body.Close())
}

// allocated returns all the bytes that barnmud has ever allocated, or 0 for the floor.
func (p *process) allocated() (total float64, err error) {
	if p.addresses[metricsPort] == "" {
		return 0, nil
	}
	metrics, err := p.get("/metrics")
	if err == nil {
		_, value, _ := strings.Cut(string(metrics), "\ngo_memstats_alloc_bytes_total ")
		_, err = fmt.Sscan(value, &total)
	}
	return total, err
}

// profile saves one of the server's profiles.
func (p *process) profile(request, path string) error {
	data, err := p.get("/debug/pprof/" + request)
	return errors.Join(err, os.WriteFile(path, data, 0o600))
}
