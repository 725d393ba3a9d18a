package updateignored

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// isHeldBack reports whether the attribute is put into a request that is not made when it alone has changed.
func isHeldBack(update *provider.Callback, a *provider.Attribute) bool {
	if update.ReadGap != nil || update.Sends(a) == nil {
		return false
	}
	asks := func(c *provider.Condition) bool {
		return c.Input.Attribute != nil && c.Input.Attribute.Within(a) || c.Value.From(a) && !c.Value.Remote()
	}
	calls := slices.DeleteFunc(slices.Clone(update.Calls), func(call *provider.Call) bool { return !call.Guard.Allows(provider.OnlyChanged(a)) })
	sends := func(call *provider.Call) bool {
		return slices.ContainsFunc(call.Sent, func(sent provider.Sent) bool { return sent.Mentions(a) })
	}
	// Its change may also show in which call is made.
	return !slices.ContainsFunc(calls, sends) && !slices.ContainsFunc(calls, func(call *provider.Call) bool { return call.DependsOn(asks) })
}
