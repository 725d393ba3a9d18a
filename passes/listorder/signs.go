package listorder

import (
	"regexp"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// signOf returns a reason to think that the API treats the list as a set, or "".
func signOf(r *provider.Resource, a *provider.Attribute) string {
	switch {
	case updatedAsSet(r, a):
		return "Update treats it as a set, so the API has no order to keep"
	case !forcesReplacement(a):
		return "" // many APIs keep such a list as it came, and another order costs only an update
	case grantsAccess(a):
		return "each element names a user or a group, so another order forces a replacement"
	}
	return ""
}

var speaksOfOrder = regexp.MustCompile(`(?i)\border(ed|ing)?\b|\bpriorit|\bprecedence|\bsequen|\bfirst\b|\bprimary\b`)

func orderIsMeaning(a *provider.Attribute) bool {
	ordered := []string{
		"order", "ordered", "priority", "priorities", "rule", "rules", "step", "steps", "stage", "stages", "chain", "command", "commands",
		"args", "arguments", "path", "sequence", "layer", "layers", "fallback", "disk", "disks", "interface", "interfaces", "nameservers",
	}
	return words.Has(a.Name, ordered...) || words.Has(a.Top().Name, "rotation", "rotations") || speaksOfOrder.MatchString(a.Description) || isRanked(a)
}

// isRanked recognises a list whose elements say where they belong.
func isRanked(a *provider.Attribute) bool {
	return slices.ContainsFunc(a.Children(), func(child *provider.Attribute) bool {
		return words.Has(child.Name, "order", "priority", "position", "index", "rank", "sequence")
	})
}

// isRejected reports whether Set is handed maps for a list of primitives, and so stores nothing.
func isRejected(w *provider.Write) bool {
	return w.GoType != nil && w.GoType.Elem != nil && w.GoType.Elem.Kind == provider.GoMap && w.Attribute.Elem.Type.IsPrimitive()
}

func forcesReplacement(a *provider.Attribute) bool {
	return a.ForcesReplacement == provider.Yes ||
		slices.ContainsFunc(a.Children(), func(child *provider.Attribute) bool { return child.ForcesReplacement == provider.Yes })
}

var principal = regexp.MustCompile(`^(user|group|team|principal|member)_(id|or_\w+)$`)

// grantsAccess recognises a list with one element for each user or group.
func grantsAccess(a *provider.Attribute) bool {
	return slices.ContainsFunc(a.Children(), func(child *provider.Attribute) bool {
		return principal.MatchString(child.Name) && child.Configurable() == provider.Yes && child.Type.IsPrimitive()
	})
}

// updatedAsSet finds an Update that looks for each new element among the old ones, and sends none that it finds.
func updatedAsSet(r *provider.Resource, a *provider.Attribute) bool {
	update := r.Callback(provider.Update)
	if update == nil || a.InSet() { // it is the set around it whose elements are exchanged
		return false
	}
	if !a.Elem.Type.IsPrimitive() {
		return exchangesBlocks(update, a)
	}
	prior, planned := provider.Input{Attribute: a.Elem, Source: provider.State}, provider.Input{Attribute: a.Elem, Source: provider.Planned}
	searches := func(c *provider.Condition) bool {
		return slices.Contains(c.Value.Inputs, prior) && slices.Contains(c.Value.Inputs, planned) &&
			(c.Kind == provider.IsAKey || slices.Contains(c.Value.Through, "slices.Contains"))
	}
	isKept := func(c *provider.Condition) provider.Flag {
		if searches(c) {
			return provider.Yes
		}
		return provider.Unknown
	}
	// Where the sending is out of sight, the search may serve something else, such as a wait.
	return slices.ContainsFunc(update.Conditions(), searches) && update.SendsIn(provider.Valid, planned) && !update.SendsIn(isKept, planned)
}

// exchangesBlocks finds an Update that compares old blocks with new ones, and sends those of either kind for the API to remove and to add.
func exchangesBlocks(update *provider.Callback, a *provider.Attribute) bool {
	return slices.ContainsFunc(a.Children(), func(child *provider.Attribute) bool {
		prior, planned := provider.Input{Attribute: child, Source: provider.State}, provider.Input{Attribute: child, Source: provider.Planned}
		compares := func(c *provider.Condition) bool {
			return slices.Contains(c.Value.Inputs, prior) && slices.Contains(c.Value.Inputs, planned)
		}
		// A test of the new blocks alone, if it is not understood, may hold them to the API's order.
		ranks := func(c *provider.Condition) bool {
			return c.Kind == provider.OtherCondition && !c.Value.Remote() && slices.Equal(c.Value.Inputs, []provider.Input{planned})
		}
		return child.Required == provider.Yes && update.SendsIn(provider.Valid, prior) && update.SendsIn(provider.Valid, planned) &&
			slices.ContainsFunc(update.Conditions(), compares) && !slices.ContainsFunc(update.Conditions(), ranks)
	})
}
