package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// A member is a file in an archive.
type member struct {
	name    string
	mode    fs.FileMode
	content []byte
}

// modified is the same for all members, so that the same source gives the same checksums.
var modified = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// collect reads the program and the manual, and names them inside folder.
func collect(folder, program string) ([]member, error) {
	content, err := os.ReadFile(program)
	if err != nil {
		return nil, err
	}
	members := []member{{path.Join(folder, filepath.Base(program)), 0o755, content}}
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		pages, _ := filepath.Glob(pattern) // it fails only on a bad pattern
		for _, page := range pages {
			if content, err = os.ReadFile(page); err != nil {
				return nil, err
			}
			members = append(members, member{path.Join(folder, filepath.ToSlash(page)), 0o644, content})
		}
	}
	return members, nil
}

func packTar(members []member) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	for _, m := range members {
		if err := archive.WriteHeader(&tar.Header{Name: m.name, Mode: int64(m.mode), Size: int64(len(m.content)), ModTime: modified}); err != nil {
			return nil, err
		}
		if _, err := archive.Write(m.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressed.Close())
	return out.Bytes(), err
}

func packZip(members []member) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: modified}
		header.SetMode(m.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(m.content); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
