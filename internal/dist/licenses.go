package main

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
)

var licenseFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// licenses returns the terms of Go and of each module in the program, which they require to go with it.
func licenses(folder string, info *debug.BuildInfo) ([]member, error) {
	members, err := licensesIn(path.Join(folder, info.GoVersion), "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	for _, module := range info.Deps {
		more, err := licensesIn(path.Join(folder, module.Path+"@"+module.Version), "list", "-m", "-f={{.Dir}}", module.Path)
		if err != nil {
			return nil, err
		}
		members = append(members, more...)
	}
	return members, nil
}

// licensesIn reads them from the directory that the go command prints for the arguments.
func licensesIn(folder string, goArgs ...string) ([]member, error) {
	out, err := exec.Command("go", goArgs...).Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", strings.Join(goArgs, " "), err)
	}
	dir := strings.TrimSpace(string(out))
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var members []member
	for _, entry := range entries {
		if entry.Type().IsRegular() && licenseFile.MatchString(entry.Name()) {
			content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			members = append(members, member{path.Join(folder, entry.Name()), 0o644, content})
		}
	}
	if members == nil {
		return nil, fmt.Errorf("%s has no license", dir)
	}
	return members, nil
}
