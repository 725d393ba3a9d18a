package source

import (
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
)

// A Located is a frame of a trace in this checkout.
type Located struct {
	token.Position
	Func Func
	// Moved says that the trace's line is not in the function here, so the position is the function's.
	Moved bool
}

var dependency = regexp.MustCompile(`/vendor/|^github\.com/hashicorp/terraform(?:-plugin-[a-z-]+)?/|^google\.golang\.org/`)

// Locate finds a frame under root, although it was built in another folder, and perhaps from another revision.
func (x *Index) Locate(root string, frame problem.Frame) (Located, bool) {
	if dependency.MatchString(frame.Package) {
		return Located{}, false
	}
	for _, dir := range folders(root, frame) {
		named := filepath.Join(dir, path.Base(frame.File))
		var moved []Located
		for _, name := range Siblings(dir) {
			for _, fn := range x.File(name).Funcs {
				switch {
				case !declares(fn, frame.Func):
				case name == named && fn.Holds(frame.Line):
					return Located{Position: token.Position{Filename: name, Line: frame.Line, Column: 1}, Func: fn}, true
				default:
					moved = append(moved, Located{Position: fn.Position, Func: fn, Moved: true})
				}
			}
		}
		if len(moved) > 0 && moved[0].Func.Name != "init" {
			return moved[0], true
		}
	}
	return Located{}, false
}

// declares allows for the names that the compiler makes when it inlines, such as "Provider.resourceThing".
func declares(fn Func, traced string) bool {
	return fn.Name == traced || strings.HasSuffix(traced, "."+fn.Name) || fn.Name == "init" && strings.HasPrefix(traced, "glob.")
}

// folders returns those under root that the frame's import path ends in, the longest first.
// The root itself counts only for a module's own package, or any library would be taken for it.
func folders(root string, frame problem.Frame) []string {
	var found []string
	parts := strings.Split(frame.Package, "/")
	for i := 1; i < len(parts); i++ {
		relative := filepath.Join(parts[i:]...)
		if info, err := os.Stat(filepath.Join(root, relative)); err == nil && info.IsDir() && filepath.IsLocal(relative) {
			found = append(found, filepath.Join(root, relative))
		}
	}
	if last := parts[len(parts)-1]; last == "main" || last == filepath.Base(root) || strings.HasPrefix(last, "terraform-provider-") {
		found = append(found, root)
	}
	return found
}
