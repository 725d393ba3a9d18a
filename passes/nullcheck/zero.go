package nullcheck

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// pointersByHand returns the uses that do in two steps what ValueStringPointer does in one: a plain value is
// read under a test that an unknown passes, and goes where the request can tell zero from nothing.
func pointersByHand(callback *provider.Callback) (uses []*provider.Use) {
	if callback.Resource.SDK != provider.Framework || callback.Phase != provider.Create && callback.Phase != provider.Update {
		return nil
	}
	for _, access := range callback.Accesses {
		in := access.Input
		if access.Kind != provider.Reads || !strings.HasPrefix(access.Method, "Value") || strings.HasSuffix(access.Method, "Pointer") ||
			in.Attribute == nil || callback.CanBeUnknown(in) != provider.Yes {
			continue
		}
		use := &provider.Use{Step: access.Step, Kind: provider.PointsTo, Input: in, Operation: access.Method, FailsOnUnknown: true}
		optional := func(sent provider.Sent) bool {
			return sent.Optional && sent.Input == in && sent.Guard.Allows(provider.NotYetKnown(in))
		}
		sends := func(call *provider.Call) bool {
			return call.Index > access.Index && (slices.ContainsFunc(call.Sent, optional) || isMadeFor(call, in))
		}
		if takenAsSet(use) && slices.ContainsFunc(callback.Calls, sends) || losesAddress(callback, use) {
			uses = append(uses, use)
		}
	}
	return uses
}

// takenAsSet reports whether the use is under a test that is meant to let only the user's own value through.
// An unknown is not null, and it differs from the prior value.
func takenAsSet(use *provider.Use) bool {
	a := use.Input.Attribute
	return a.Type != provider.Bool && use.DependsOn(asksNull(use.Input)) || a.Optional == provider.Yes && use.DependsOn(asksUnchanged(a))
}

func asksUnchanged(a *provider.Attribute) func(*provider.Condition) bool {
	return func(c *provider.Condition) bool { return c.Kind == provider.IsUnchanged && c.Input.Attribute == a }
}

// isMadeFor recognises a call that is there to change this one attribute, and so cannot take its zero for "leave it".
func isMadeFor(call *provider.Call, in provider.Input) bool {
	last := call.LastTest()
	return asksUnchanged(in.Attribute)(last.Condition) && !last.Truth &&
		slices.ContainsFunc(call.Sent, func(sent provider.Sent) bool { return sent.Input == in && sent.Guard.Allows(provider.NotYetKnown(in)) })
}

// losesAddress reports whether Update takes from the plan alone what only the provider sets, and Read or Delete finds the object by.
func losesAddress(update *provider.Callback, use *provider.Use) bool {
	a := use.Input.Attribute
	if update.Phase != provider.Update || a.Configurable() != provider.No || a.Owner() != nil || !update.Resource.HasInPlaceInputs() ||
		update.SendsPrior(a) {
		return false
	}
	if slices.ContainsFunc(update.Calls, func(call *provider.Call) bool { return call.Index < use.Index }) {
		return false // the response may have given it a value
	}
	return update.Resource.IsFoundBy(a)
}

// zeroMatters looks for a sign that the zero value is not as good as none, which for most APIs it is.
// A validator is no such sign in Create: if the API refused what is sent by default, the first test would fail.
// Nor is a limit on length, since APIs tend to take "" for none.
func zeroMatters(callback *provider.Callback, use *provider.Use) bool {
	a := use.Input.Attribute
	if a.Configurable() == provider.No && callback.Phase == provider.Create {
		return false // what the API is about to assign, it does not look at
	}
	losesNothing := a.Type == provider.String && callback.Phase == provider.Create || words.IsFreeText(a.Name) && a.Parent.IsElement() // an element is sent whole
	refused := a.RejectsZero() && (a.Type != provider.String || a.Validator("OneOf", "OneOfCaseInsensitive") != nil)
	return refused && callback.Phase == provider.Update || onByDefault.MatchString(a.Description) || !losesNothing && takenAsSet(use) || losesAddress(callback, use)
}

var onByDefault = regexp.MustCompile("(?i)\\bdefault(s to| is| value is|:) +[`'\"*]*(true|[1-9])|\\b(enabled|true|on) by default")

func asksNull(in provider.Input) func(*provider.Condition) bool {
	return func(c *provider.Condition) bool { return c.Kind == provider.IsNull && c.Input == in }
}

// isSent reports whether the value reaches the API, whatever the answer to a question about it that is not understood.
func isSent(callback *provider.Callback, use *provider.Use, scenario provider.Scenario) bool {
	sendsIf := func(answer provider.Flag) bool {
		return callback.SendsIn(scenario.And(func(c *provider.Condition) provider.Flag {
			if c.Kind == provider.OtherCondition && !c.Value.Remote() && slices.Contains(c.Value.Inputs, use.Input) {
				return answer
			}
			return provider.Unknown
		}), use.Input)
	}
	return (callback.Phase == provider.Create || callback.Phase == provider.Update) && sendsIf(provider.Yes) && sendsIf(provider.No)
}
