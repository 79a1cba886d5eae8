package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"golang.org/x/sys/unix"
)

// patience is only ever used up by a test that fails.
const patience = time.Minute

// need skips the test without a program, or fails it if BARNMUD_TEST_REQUIRE_TOOLS is set.
func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		if os.Getenv("BARNMUD_TEST_REQUIRE_TOOLS") != "" {
			t.Fatalf("BARNMUD_TEST_REQUIRE_TOOLS is set, and %s is missing: %v", program, err)
		}
		t.Skipf("%s is missing: %v", program, err)
	}
}

// output requires a command to succeed, and returns its standard output.
func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	var complaint strings.Builder
	command.Stderr = &complaint
	text, err := command.Output()
	if err != nil {
		t.Fatalf("%q: %v\n%s%s", command.Args, err, text, &complaint)
	}
	return string(text)
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return content
}

// These variables are for the test's second process.
const imageVariable, rootlessVariable = "PACK_TEST_IMAGE", "PACK_TEST_ROOTLESS"

// asUser maps this process's user, and no other, to an id in a new user namespace.
func asUser(attributes *syscall.SysProcAttr, uid, gid int) {
	attributes.Cloneflags |= syscall.CLONE_NEWUSER
	attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: uid, HostID: os.Getuid(), Size: 1}}
	attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: gid, HostID: os.Getgid(), Size: 1}}
}

// rerunOffline runs the test again in a network of its own, which has only loopback. There the
// image can listen on every interface, at its usual ports.
func rerunOffline(t *testing.T, image string) {
	again := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), imageVariable+"="+image)
	again.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	if os.Getuid() != 0 {
		again.Env = append(again.Env, rootlessVariable+"=1")
		asUser(again.SysProcAttr, 0, 0)
	}
	switch text, err := again.CombinedOutput(); {
	case again.Process == nil:
		t.Skipf("a network namespace cannot be made here: %v", err)
	case err != nil:
		t.Fatalf("%v\n%s", err, text)
	case !strings.Contains(string(text), "--- PASS: "+t.Name()):
		t.Skipf("%s", text)
	}
}

func raiseLoopback(t *testing.T) {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	check(t, err)
	defer func() { _ = unix.Close(socket) }()
	request, err := unix.NewIfreq("lo")
	check(t, err)
	request.SetUint16(unix.IFF_UP)
	if err := unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request); err != nil {
		t.Skipf("a namespace's loopback cannot be brought up here: %v", err)
	}
}

// container is an unpacked image. It knows nothing but what the image says.
type container struct {
	t        *testing.T
	root     string
	image    v1.ConfigFile
	uid, gid int
	// rootless means that there is one user, who owns every file.
	rootless bool
}

// unpack has skopeo read the image, which checks its digests and shares no code with its maker.
func unpack(t *testing.T, image string) *container {
	c := &container{t: t, root: t.TempDir(), rootless: os.Getuid() != 0 || os.Getenv(rootlessVariable) != ""}
	check(t, os.Chmod(c.root, 0o755))
	blobs := t.TempDir()
	output(t, exec.Command("skopeo", "copy", "docker-archive:"+image, "dir:"+blobs))
	var manifest v1.Manifest
	check(t, json.Unmarshal(readFile(t, blobs, "manifest.json"), &manifest))
	check(t, json.Unmarshal(readFile(t, blobs, manifest.Config.Digest.Hex), &c.image))
	owners := "--same-owner"
	if c.rootless {
		owners = "--no-same-owner"
	}
	for _, layer := range manifest.Layers {
		output(t, exec.Command("tar", "-xpf", filepath.Join(blobs, layer.Digest.Hex), "--numeric-owner", owners, "-C", c.root))
	}
	_, err := fmt.Sscanf(c.image.Config.User, "%d:%d", &c.uid, &c.gid)
	check(t, err)
	return c
}

// volume is where the image's one volume is, from outside.
func (c *container) volume() (path string) {
	if len(c.image.Config.Volumes) != 1 {
		c.t.Fatalf("the volumes are %v, want one", c.image.Config.Volumes)
	}
	for inside := range c.image.Config.Volumes {
		path = filepath.Join(c.root, inside)
	}
	return path
}

func (c *container) lookPath(program string) string {
	for _, variable := range c.image.Config.Env {
		if folders, ok := strings.CutPrefix(variable, "PATH="); ok && !filepath.IsAbs(program) {
			for _, folder := range filepath.SplitList(folders) {
				if _, err := os.Stat(filepath.Join(c.root, folder, program)); err == nil {
					return filepath.Join(folder, program)
				}
			}
		}
	}
	return program
}

// exec is "docker exec".
func (c *container) exec(args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	c.t.Cleanup(cancel)
	command := exec.CommandContext(ctx, c.lookPath(args[0]), args[1:]...)
	command.Env, command.Dir = c.image.Config.Env, c.image.Config.WorkingDir
	command.SysProcAttr = &syscall.SysProcAttr{Chroot: c.root}
	if c.rootless {
		asUser(command.SysProcAttr, c.uid, c.gid)
	} else {
		command.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(c.uid), Gid: uint32(c.gid)}
	}
	return command
}

// run is "docker run", whose program is process 1.
func (c *container) run(args ...string) *exec.Cmd {
	if len(args) == 0 {
		args = c.image.Config.Cmd
	}
	command := c.exec(append(c.image.Config.Entrypoint, args...)...)
	command.SysProcAttr.Cloneflags |= syscall.CLONE_NEWPID
	return command
}

// start returns once the server is open. Its stop is "docker stop", and requires a clean exit.
func (c *container) start() (stop func()) {
	c.t.Helper()
	server := c.run()
	server.Stderr = os.Stderr
	announced, err := server.StdoutPipe()
	check(c.t, err)
	check(c.t, server.Start())
	c.t.Cleanup(func() { _ = server.Process.Kill() }) // it may have ended already
	expect(c.t, bufio.NewReader(announced), "barnmud is open")
	return func() {
		c.t.Helper()
		check(c.t, server.Process.Signal(syscall.SIGTERM))
		check(c.t, server.Wait())
	}
}

func (c *container) wantHealth(status int) {
	c.t.Helper()
	test := c.image.Config.Healthcheck.Test
	if test[0] != "CMD" {
		c.t.Fatalf("the health check %q needs a shell", test)
	}
	command := c.exec(test[1:]...)
	if text, err := command.CombinedOutput(); command.ProcessState.ExitCode() != status {
		c.t.Fatalf("the health check ended with %v, want status %d:\n%s", err, status, text)
	}
}

// expect reads to the end of a phrase.
func expect(t *testing.T, from io.ByteReader, phrase string) {
	t.Helper()
	var text strings.Builder
	for !strings.HasSuffix(text.String(), phrase) {
		b, err := from.ReadByte()
		if err != nil {
			t.Fatalf("%v, while waiting for %q after:\n%s", err, phrase, &text)
		}
		text.WriteByte(b)
	}
}
