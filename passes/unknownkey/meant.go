package unknownkey

import (
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func (f *fault) looksMisspelt() bool { return slip.InLetters(f.Missing, f.meant) || f.neglects() }

// onlyEndsAlike reports whether one name is the other with a word in front, as in id and zone_id, and nothing else links
// them. It would be a link that only the configuration gives the attribute a value, and the callback passes it over.
func (f *fault) onlyEndsAlike() bool {
	if f.meant == nil {
		return false
	}
	name, meant := f.Missing.Name, f.meant.Name
	endsAlike := strings.HasSuffix(name, "_"+meant) || strings.HasSuffix(meant, "_"+name)
	isNoKey := f.callback.Phase == provider.Import && f.meant.Required == provider.No // an import passes nearly everything over
	return endsAlike && (meant == "id" || isNoKey || f.meant.Computed != provider.No || !f.neglects())
}

// setsBoth reports whether the attribute of a similar name gets its own value beside this Set, and so is another thing.
func (f *fault) setsBoth() bool {
	return f.Kind == provider.Sets && f.meant != nil && slices.ContainsFunc(f.callback.WritesOf(f.meant), func(w *provider.Write) bool {
		return w.Site.Func == f.Site.Func && !w.Keeps() && !w.Value.Zero && w.Guard.Allows(provider.Reaching(f.Step))
	})
}

// nextNearest returns another attribute of a similar name, or nil.
func (f *fault) nextNearest() *provider.Attribute {
	others := slices.DeleteFunc(slices.Clone(f.Missing.In.Names()), func(name string) bool { return name == f.meant.Name })
	return f.Missing.In.Field(spelling.Nearest(f.Missing.Name, others))
}

// neglects reports whether the callback never does with the attribute of a similar name what it tries to do here.
func (f *fault) neglects() bool {
	if f.meant == nil || f.Kind == provider.Sets {
		return f.meant != nil && !slices.ContainsFunc(f.callback.WritesOf(f.meant), func(w *provider.Write) bool { return !w.Keeps() })
	}
	if phase := f.callback.Phase; f.callback.Resource.Kind == provider.Managed && (phase == provider.Read || phase == provider.Delete) {
		return false // these need few of the attributes
	}
	return !slices.ContainsFunc(f.callback.Accesses, func(other *provider.Access) bool { return other.Kind == f.Kind && other.Input.Attribute == f.meant })
}

// misspellsForHelper reports whether a key in another package's helper looks like a slip for an attribute that
// is left to that helper. A name with a word more or less is taken for another caller's attribute.
func (f *fault) misspellsForHelper(pass *rule.Pass) bool {
	if !slip.InLetters(f.Missing, f.meant) || f.meant.Configurable() == provider.No {
		return false
	}
	return !slices.ContainsFunc(f.callback.Resource.Callbacks, func(callback *provider.Callback) bool {
		return slices.ContainsFunc(callback.Accesses, func(access *provider.Access) bool {
			return access.Kind == provider.Reads && access.Input.Attribute == f.meant && access.Site.Package == pass.Package.Path
		})
	})
}
