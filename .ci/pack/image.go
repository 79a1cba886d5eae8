package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

const (
	// user is also the group. It is far from the ids that hosts give to people.
	user    = 65532
	volume  = "/data"
	program = "/usr/local/bin/barnmud"
)

// release is all that goes into an image: the same release always gives the same bytes.
type release struct {
	version, revision, arch string
	made                    time.Time
	// binary and notices are paths.
	binary, notices string
}

// writeImage writes what "docker save" would. The OCI format has no place for a health check.
func (r release) writeImage(w io.Writer) error {
	// A version may have a plus sign, and a tag may not.
	tag, err := name.NewTag("barnmud:" + strings.ReplaceAll(r.version, "+", "_"))
	if err != nil {
		return fmt.Errorf("the version cannot be an image's tag: %w", err)
	}
	layer, err := r.layer()
	if err != nil {
		return err
	}
	made := v1.Time{Time: r.made.UTC()}
	image, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS: "linux", Architecture: r.arch, Created: made, Config: r.config(), RootFS: v1.RootFS{Type: "layers"},
	})
	if err != nil {
		return err
	}
	image, err = mutate.Append(image, mutate.Addendum{Layer: layer, History: v1.History{Created: made, CreatedBy: ".ci/release " + r.version}})
	if err != nil {
		return err
	}
	return tarball.Write(tag, image, w)
}

func (r release) config() v1.Config {
	return v1.Config{
		// In numbers, by which Kubernetes can tell that it is not root.
		User:       fmt.Sprintf("%d:%[1]d", user),
		Entrypoint: []string{program},
		// Variables, unlike arguments, reach "docker exec" and outlast a host's own arguments.
		Env:        []string{"PATH=/usr/local/bin", "BARNMUD_DATA=" + volume, "BARNMUD_PUBLIC=true"},
		WorkingDir: volume,
		Volumes:    map[string]struct{}{volume: {}},
		// The last three are those of --acme.
		ExposedPorts: map[string]struct{}{"2222/tcp": {}, "4000/tcp": {}, "8080/tcp": {}, "80/tcp": {}, "443/tcp": {}, "4001/tcp": {}},
		Healthcheck: &v1.HealthConfig{
			Test:     []string{"CMD", program, "health"},
			Interval: 30 * time.Second,
			// It is longer than the command's own wait, so that the command can give the cause.
			Timeout: 10 * time.Second,
			// A start may have to upgrade a large store.
			StartPeriod: 2 * time.Minute,
			Retries:     3,
		},
		Labels: map[string]string{
			"org.opencontainers.image.title":       "barnmud",
			"org.opencontainers.image.description": "A multiplayer MUD server, for SSH, telnet and the browser",
			"org.opencontainers.image.version":     r.version,
			"org.opencontainers.image.revision":    r.revision,
			"org.opencontainers.image.created":     r.made.UTC().Format(time.RFC3339),
		},
	}
}

// entry is a file, or a folder if its path ends in a slash.
type entry struct {
	path    string
	mode    int64
	owner   int
	content []byte
}

func (r release) entries() ([]entry, error) {
	binary, err := os.ReadFile(r.binary)
	if err != nil {
		return nil, err
	}
	notices, err := os.ReadFile(r.notices)
	if err != nil {
		return nil, err
	}
	return []entry{
		// An engine gives a new volume the owner and mode of this folder.
		{volume + "/", 0o700, user, nil},
		{"/etc/", 0o755, 0, nil},
		{"/etc/group", 0o644, 0, fmt.Appendf(nil, "root:x:0:\nbarnmud:x:%d:\n", user)},
		{"/etc/passwd", 0o644, 0, fmt.Appendf(nil, "root:x:0:0::/:/sbin/nologin\nbarnmud:x:%d:%[1]d::%s:/sbin/nologin\n", user, volume)},
		{"/etc/ssl/", 0o755, 0, nil},
		{"/etc/ssl/certs/", 0o755, 0, nil},
		{"/etc/ssl/certs/ca-certificates.crt", 0o644, 0, certificateRoots()},
		{"/tmp/", 0o1777, 0, nil},
		{"/usr/", 0o755, 0, nil},
		{"/usr/local/", 0o755, 0, nil},
		{"/usr/local/bin/", 0o755, 0, nil},
		{program, 0o755, 0, binary},
		{"/usr/share/", 0o755, 0, nil},
		{"/usr/share/doc/", 0o755, 0, nil},
		{"/usr/share/doc/barnmud/", 0o755, 0, nil},
		{"/usr/share/doc/barnmud/CERTIFICATES.txt", 0o644, 0, []byte(rootsNotice)},
		{"/usr/share/doc/barnmud/NOTICES.txt", 0o644, 0, notices},
	}, nil
}

func (r release) layer() (v1.Layer, error) {
	entries, err := r.entries()
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	archive := tar.NewWriter(&packed)
	for _, e := range entries {
		// The writer tells a folder by its slash.
		header := &tar.Header{Name: e.path[1:], Mode: e.mode, Uid: e.owner, Gid: e.owner, Size: int64(len(e.content)), ModTime: r.made}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(e.content); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(packed.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithCompressionLevel(gzip.DefaultCompression), tarball.WithCompressedCaching)
}
