package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
)

// The tests in hosts unpack and run a real tar archive, but cannot run the one for Windows.
func TestZip(t *testing.T) {
	content, err := packZip([]member{{"v1/tfprovidervet.exe", 0o755, []byte("program")}, {"v1/docs/usage.md", 0o644, []byte("page")}})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"v1/tfprovidervet.exe": "program", "v1/docs/usage.md": "page"} {
		if got, err := fs.ReadFile(archive, name); err != nil || string(got) != want {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
}
