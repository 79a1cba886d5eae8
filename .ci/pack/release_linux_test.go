package main

import (
	"bufio"
	"bytes"
	"crypto/x509"
	"debug/buildinfo"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	testVersion = "0.0.0+test"
	testName    = "barnmud-" + testVersion + "-linux-" + runtime.GOARCH
)

// makeRelease returns the folder of a release for this machine.
func makeRelease(t *testing.T, variables ...string) string {
	dist := t.TempDir()
	script := exec.Command("../release", testVersion, "linux/"+runtime.GOARCH)
	script.Env = slices.Concat(os.Environ(), variables, []string{"DIST=" + dist, "TRIMPATH=false"})
	output(t, script)
	return dist
}

func TestRelease(t *testing.T) {
	if image := os.Getenv(imageVariable); image != "" {
		raiseLoopback(t)
		playInImage(t, image)
		return
	}
	for _, program := range []string{"git", "tar", "skopeo"} {
		need(t, program)
	}
	dist := makeRelease(t)
	archive, image := testName+".tar.gz", testName+".image.tar"

	again := makeRelease(t, "TZ=XXX-9")
	for _, file := range []string{archive, image} {
		if !bytes.Equal(readFile(t, dist, file), readFile(t, again, file)) {
			t.Errorf("%s differs from one release of the commit to the next", file)
		}
	}

	c := unpack(t, filepath.Join(dist, image))
	checkSettings(t, c)
	checkRoots(t, readFile(t, c.root, "etc/ssl/certs/ca-certificates.crt"))
	output(t, exec.Command("tar", "-xf", filepath.Join(dist, archive), "-C", dist))
	checkNotices(t, filepath.Join(dist, testName, "barnmud"), readFile(t, dist, testName, "NOTICES.txt"))
	checkNotices(t, filepath.Join(c.root, c.image.Config.Entrypoint[0]), readFile(t, c.root, "usr/share/doc/barnmud/NOTICES.txt"))
	rerunOffline(t, filepath.Join(dist, image))
}

func checkSettings(t *testing.T, c *container) {
	if c.uid == 0 || c.gid == 0 {
		t.Errorf("the user is %s", c.image.Config.User)
	}
	if platform := c.image.Platform().String(); platform != "linux/"+runtime.GOARCH {
		t.Errorf("the platform is %s", platform)
	}
	commit := strings.TrimSpace(output(t, exec.Command("git", "rev-parse", "HEAD")))
	wantAll(t, fmt.Sprint(c.image.Config.Labels), "image.version:"+testVersion, "image.revision:"+commit)
	temporary, err := os.Stat(filepath.Join(c.root, "tmp"))
	check(t, err)
	if temporary.Mode() != os.ModeDir|os.ModeSticky|0o777 {
		t.Errorf("/tmp has the mode %v", temporary.Mode())
	}
}

func checkRoots(t *testing.T, text []byte) {
	var names []string
	for block, rest := pem.Decode(text); block != nil; block, rest = pem.Decode(rest) {
		root, err := x509.ParseCertificate(block.Bytes)
		check(t, err)
		names = append(names, root.Subject.CommonName)
	}
	// Let's Encrypt's.
	wantAll(t, strings.Join(names, "\n"), "ISRG Root X1", "ISRG Root X2")
}

// checkNotices goes by the linker's own list of modules.
func checkNotices(t *testing.T, binary string, notices []byte) {
	build, err := buildinfo.ReadFile(binary)
	check(t, err)
	wantAll(t, string(notices), "==== Go "+strings.TrimPrefix(build.GoVersion, "go")+": LICENSE", "==== go.etcd.io/bbolt ")
	for _, module := range build.Deps {
		wantAll(t, string(notices), "==== "+module.Path+" "+module.Version+": ")
	}
}

// outside is not 127.0.0.1, so only a port that is open on every interface answers there.
const outside = "127.0.0.2:"

// converse waits for a phrase, sends a line, and so on by turns.
func converse(t *testing.T, c *container, port string, script ...string) {
	t.Helper()
	if _, exposed := c.image.Config.ExposedPorts[port+"/tcp"]; !exposed {
		t.Errorf("port %s is not exposed", port)
	}
	socket, err := net.Dial("tcp", outside+port)
	check(t, err)
	defer func() { _ = socket.Close() }()
	check(t, socket.SetDeadline(time.Now().Add(patience)))
	from := bufio.NewReader(socket)
	for i, text := range script {
		if i%2 == 0 {
			expect(t, from, text)
		} else {
			_, err := fmt.Fprint(socket, text, "\r\n")
			check(t, err)
		}
	}
}

func playInImage(t *testing.T, image string) {
	const password = "oats and barley"
	comeBack := func(c *container) {
		t.Helper()
		stop := c.start()
		converse(t, c, "4000", "What is your name?", "Ann", "Password:", password, "Welcome back, Ann.")
		c.wantHealth(0)
		stop()
	}

	first := unpack(t, image)
	first.wantHealth(1)
	stop := first.start()
	converse(t, first, "4000", "What is your name?", "Ann", "Choose a password:", password, "Repeat the password:", password, "HP:3/3 > ")
	converse(t, first, "2222", "SSH-2.0-")
	converse(t, first, "8080", "", "GET / HTTP/1.0\r\nHost: localhost\r\n", "200 OK")
	if _, err := net.Dial("tcp", outside+"2223"); !errors.Is(err, syscall.ECONNREFUSED) {
		t.Errorf("the admin port is not shut to the outside: %v", err)
	}
	first.wantHealth(0)
	wantAll(t, output(t, first.exec("barnmud", "admin", "status", "--json")), `"players":1,`)
	wantAll(t, output(t, first.exec("barnmud", "--version")), testVersion)
	output(t, first.exec("barnmud", "admin", "export", "/tmp/export.jsonl"))
	backup := output(t, first.exec("barnmud", "admin", "backup", "-"))
	stop()
	first.wantHealth(1)

	// A new container has nothing of the old one but its volume.
	second := unpack(t, image)
	check(t, os.Remove(second.volume()))
	check(t, os.Rename(first.volume(), second.volume()))
	comeBack(second)

	restored := unpack(t, image)
	restore := restored.run("admin", "restore", "-")
	restore.Stdin = strings.NewReader(backup)
	output(t, restore)
	comeBack(restored)
}
