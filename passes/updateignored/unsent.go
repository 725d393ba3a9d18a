package updateignored

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// stages name where an object is in its life. An API seldom lets a new one start anywhere but at the beginning.
var stages = []string{"active", "archived", "disabled", "enabled", "locked", "paused", "state", "status", "suspended"}

// checkUnsent reports the arguments that Create does not look at, and that Read overwrites with the server's value.
func checkUnsent(pass *rule.Pass, r *provider.Resource) {
	create := r.Callback(provider.Create)
	if r.Callback(provider.Read) == nil || !slices.ContainsFunc(r.Schema.Fields, func(a *provider.Attribute) bool { return create.Sends(a) != nil }) {
		return
	}
	for a := range r.Schema.All() {
		if !a.ChangesInPlace() || a.Name == "id" || a.Deprecated || a.Conditional || len(a.Choices()) == 1 || a.IsNormalised() != provider.No ||
			isBare(a) || triggersWriteOnly(a) || !ignores(create, a) || a.Owner() != nil && ignores(create, a.Owner()) {
			continue
		}
		writes := r.Callback(provider.Read).WritesOf(a)
		i := slices.IndexFunc(writes, func(w *provider.Write) bool { return w.Value.Remote() })
		if i < 0 {
			continue
		}
		f := rule.Finding{Severity: rule.Warning, Site: a.Site, Attribute: a, Related: []rule.Related{{Site: writes[i].Site, Message: "Read sets it here"}}}
		switch {
		case !slices.ContainsFunc(r.Callbacks, func(c *provider.Callback) bool { return c.Phase != provider.Compare && !ignores(c, a) }):
			f.Kin, f.Terraform = r.ID+" unsent", silent+", and the same change in the next plan"
			f.Message = fmt.Sprintf("%q can be configured and Read sets it, but neither Create nor Update sends it; send it, or make it Computed alone", a.Path)
		case r.Callback(provider.Update).Sends(a) != nil && !isCheckedInPlan(r, a) && !slices.Contains(stages, a.Name) && !adopts(r):
			f.Severity = rule.Audit // another attribute may say the same to Create
			f.Terraform = "a change to " + a.Top().Name + " in the first plan after the resource is created"
			f.Message = fmt.Sprintf("Update sends %q and Create does not, so it takes a second apply; send it in Create, or end Create with an update", a.Path)
		default:
			continue
		}
		if a.Computed != provider.No && a.HasDefault != provider.Yes || a.Default != nil && !a.Default.Zero || a.Owner() != nil && a.Type == provider.Bool {
			f.Severity = rule.Audit // it may be Optional in name alone, or Create may have its default built in
		}
		pass.Report(f)
	}
}

// isBare recognises a block that holds nothing to send, and only asks for its Computed children.
func isBare(a *provider.Attribute) bool {
	return a.Block && !slices.ContainsFunc(a.Children(), func(child *provider.Attribute) bool { return child.Configurable() != provider.No })
}

// triggersWriteOnly recognises the version beside a write-only attribute, whose change only says to send that.
func triggersWriteOnly(a *provider.Attribute) bool {
	return slices.ContainsFunc(a.Parent.Fields, func(other *provider.Attribute) bool {
		return other.WriteOnly == provider.Yes && strings.HasPrefix(a.Name, other.Name+"_")
	})
}

func ignores(c *provider.Callback, a *provider.Attribute) bool {
	return c.Handles(a) == provider.No && !slip.Hides(c, a)
}
