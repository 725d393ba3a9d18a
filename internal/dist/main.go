// Dist builds the release archives and their checksums. Run it in the module's root, through "make dist".
//
//	go run ./internal/dist DIR OS/ARCH...
package main

import (
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: dist DIR OS/ARCH...")
	}
	if err := release(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func release(dir string, platforms []string) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		name, content, err := build(platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(content), name)
		fmt.Println(filepath.Join(dir, name))
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o644)
}

// build returns the name and the content of one platform's archive.
func build(platform string) (name string, content []byte, err error) {
	system, architecture, ok := strings.Cut(platform, "/")
	if !ok {
		return "", nil, errors.New("want a platform such as linux/amd64")
	}
	staging, err := os.MkdirTemp("", "dist")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(staging)) }()

	program, extension, pack := filepath.Join(staging, "tfprovidervet"), ".tar.gz", packTar
	if system == "windows" {
		program, extension, pack = program+".exe", ".zip", packZip
	}
	compile := exec.Command("go", "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", program, "./cmd/tfprovidervet")
	compile.Env, compile.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture), os.Stderr
	if err := compile.Run(); err != nil {
		return "", nil, err
	}
	// The version is the one that the go command took from git, and that -version prints.
	info, err := buildinfo.ReadFile(program)
	if err != nil {
		return "", nil, err
	}
	folder := strings.Join([]string{"tfprovidervet", strings.Trim(info.Main.Version, "()"), system, architecture}, "_")
	members, err := collect(folder, program)
	if err != nil {
		return "", nil, err
	}
	terms, err := licenses(folder+"/licenses", info)
	if err != nil {
		return "", nil, err
	}
	content, err = pack(append(members, terms...))
	return folder + extension, content, err
}
