package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)([-_.].*)?$`)
	// These go with a licence, and do not stand for one.
	companionName = regexp.MustCompile(`(?i)^(notice|patents|copyright)([-_.].*)?$`)
)

// dependency is a module that is linked in, or Go itself.
type dependency struct {
	root string
	// packages are the folders of those that are linked.
	packages []string
}

// writeNotices writes the notices of all that a program links, for the GOOS and GOARCH of the environment.
func writeNotices(w io.Writer, program string) error {
	linked, err := dependenciesOf(program)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	text.WriteString("This program contains the software that is named below, under the terms given for each.\n")
	for _, name := range slices.Sorted(maps.Keys(linked)) {
		files, err := linked[name].noticeFiles()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for _, file := range files {
			notice, err := os.ReadFile(filepath.Join(linked[name].root, file))
			if err != nil {
				return err
			}
			fmt.Fprintf(&text, "\n==== %s: %s\n\n%s\n", name, filepath.ToSlash(file), bytes.TrimRight(notice, "\r\n"))
		}
	}
	_, err = text.WriteTo(w)
	return err
}

func goOutput(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return output, nil
}

// dependenciesOf gives each dependency under its name and version.
func dependenciesOf(program string) (map[string]dependency, error) {
	var toolchain struct{ GOROOT, GOVERSION string }
	settings, err := goOutput("env", "-json", "GOROOT", "GOVERSION")
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(settings, &toolchain); err != nil {
		return nil, err
	}
	listing, err := goOutput("list", "-deps", "-json=Dir,Module", program)
	if err != nil {
		return nil, err
	}
	linked := map[string]dependency{}
	for packages := json.NewDecoder(bytes.NewReader(listing)); packages.More(); {
		var p struct {
			Dir    string
			Module *struct {
				Path, Version, Dir string
				Main               bool
			}
		}
		if err := packages.Decode(&p); err != nil {
			return nil, err
		}
		name, root := "Go "+strings.TrimPrefix(toolchain.GOVERSION, "go"), toolchain.GOROOT
		if p.Module != nil {
			if p.Module.Main {
				continue
			}
			name, root = p.Module.Path+" "+p.Module.Version, p.Module.Dir
		}
		linked[name] = dependency{root, append(linked[name].packages, p.Dir)}
	}
	return linked, nil
}

// noticeFiles looks in each linked package and every folder above it, as a module may
// hold others' code under its own licence. The paths are from the root.
func (d dependency) noticeFiles() (files []string, _ error) {
	for _, dir := range d.packages {
		folder, err := filepath.Rel(d.root, dir)
		if err != nil || !filepath.IsLocal(folder) {
			return nil, fmt.Errorf("its package %s is not in the module's own folder", dir)
		}
		licensed := false
		for ; ; folder = filepath.Dir(folder) {
			entries, err := os.ReadDir(filepath.Join(d.root, folder))
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				name := entry.Name()
				isLicence := licenceName.MatchString(name)
				if !entry.IsDir() && filepath.Ext(name) != ".go" && (isLicence || companionName.MatchString(name)) {
					files = append(files, filepath.Join(folder, name))
					licensed = licensed || isLicence
				}
			}
			if folder == "." {
				break
			}
		}
		if !licensed {
			return nil, fmt.Errorf("no licence file, such as LICENSE or COPYING, covers %s, so it cannot be released", dir)
		}
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}
