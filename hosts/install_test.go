package hosts

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
	"golang.org/x/tools/go/packages"
)

const (
	modulePath = "github.com/tfprovidervet/tfprovidervet"
	tag        = "v0.0.1"
)

// asInArchives lets the go command reuse what one way to install has compiled for the next.
var asInArchives = []string{"GOFLAGS=-trimpath -modcacherw", "CGO_ENABLED=0"}

// repository returns a git repository in which the checkout, with its uncommitted changes, has a tag.
func repository(t testing.TB) folder {
	repo := folder{TB: t, path: filepath.Join(scratch, "repository")}
	if _, err := os.Stat(repo.path); err == nil {
		return repo
	}
	checkout := folder{TB: t, path: root}
	for name := range strings.Lines(checkout.output("git", "ls-files", "--cached", "--others", "--exclude-standard")) {
		name = strings.TrimSpace(name)
		if text, err := os.ReadFile(filepath.Join(root, name)); err == nil { // or it is being deleted
			repo.write(name, string(text))
		}
	}
	git := repo.with("GIT_CONFIG_GLOBAL=" + os.DevNull)
	git.run(0, "git", "init")
	git.run(0, "git", "add", ".")
	git.run(0, "git", "-c", "user.name=test", "-c", "user.email=test@example.test", "commit", "-m", "Release")
	git.run(0, "git", "tag", tag)
	return repo
}

// published returns the environment in which the tag is a module version, served from files.
// It has a module cache of its own, and gets all other modules from the user's.
func published(t testing.TB) []string {
	proxy := folder{TB: t, path: filepath.Join(scratch, "proxy")}
	repo := repository(t)
	if _, err := os.Stat(proxy.path); err != nil {
		repo.run(0, "go", "mod", "download")
		var archive bytes.Buffer
		check(zip.CreateFromVCS(&archive, module.Version{Path: modulePath, Version: tag}, repo.path, tag, ""))
		for name, text := range map[string]string{
			"list": tag, tag + ".info": fmt.Sprintf(`{"Version": %q}`, tag), tag + ".mod": repo.read("go.mod"), tag + ".zip": archive.String(),
		} {
			proxy.write(filepath.Join(modulePath, "@v", name), text)
		}
	}
	downloads := filepath.Join(repo.output("go", "env", "GOMODCACHE"), "cache", "download")
	return append([]string{"GOPROXY=file://" + proxy.path + ",file://" + downloads, "GOSUMDB=off", "GOMODCACHE=" + filepath.Join(scratch, "modules")}, asInArchives...)
}

// released returns the program as "go install ...@version" builds it.
func released(t testing.TB) string {
	f := emptyFolder(t)
	f.with(published(t)...).with("GOBIN="+f.path).run(0, "go", "install", modulePath+"/cmd/tfprovidervet@"+tag)
	return filepath.Join(f.path, "tfprovidervet")
}

func checksAProvider(t *testing.T, program string) {
	t.Helper()
	f := newProvider(t)
	f.contains(f.output(program, "-version"), "tfprovidervet "+tag+" ")
	f.exactly(f.commandLine(program), byDefault...)
}

func TestInstallFromModuleVersion(t *testing.T) { checksAProvider(t, released(t)) }

func TestInstallFromClone(t *testing.T) {
	f := emptyFolder(t)
	f.run(0, "git", "clone", "file://"+repository(t).path, "checkout")
	f.with(asInArchives...).with("GOBIN="+f.path).run(0, "go", "install", "-C", "checkout", "./cmd/tfprovidervet")
	check(os.RemoveAll(filepath.Join(f.path, "checkout")))
	checksAProvider(t, filepath.Join(f.path, "tfprovidervet"))
}

func TestInstallFromArchive(t *testing.T) {
	repo, f := repository(t), emptyFolder(t)
	repo.run(0, "make", "dist", "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	name := strings.Join([]string{"tfprovidervet", tag, runtime.GOOS, runtime.GOARCH}, "_")
	archive := "dist/" + name + ".tar.gz"
	f.contains(repo.read("dist/SHA256SUMS"), fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256([]byte(repo.read(archive))), name))
	f.run(0, "tar", "-xzf", filepath.Join(repo.path, archive))
	f.contains(f.read(name+"/docs/usage.md"), "# Usage")
	f.contains(f.read(name+"/licenses/github.com/bflad/tfproviderlint@v0.30.0/LICENSE"), "Mozilla Public License")
	checksAProvider(t, filepath.Join(f.path, name, "tfprovidervet"))
}

// Type-checking takes seconds, where compiling for another system takes a minute.
func TestOtherSystemsTypeCheck(t *testing.T) {
	for _, system := range []string{"darwin", "windows"} {
		config := &packages.Config{Mode: packages.LoadAllSyntax, Dir: root, Env: append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0")}
		if packages.PrintErrors(must(packages.Load(config, "./cmd/tfprovidervet"))) > 0 {
			t.Errorf("it does not compile for %s", system)
		}
	}
}
