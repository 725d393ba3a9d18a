package framework

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// An attachment is a validator or a plan modifier with the value behind it, which can
// be followed once the whole schema is known.
type attachment struct {
	*provider.Extension
	subject *provider.Attribute
	phase   provider.Phase
	value   eval.Value
	// inner says that another validator applies it, perhaps to the elements.
	inner bool
}

func (s *schemaReader) extensions(a *provider.Attribute, declaration eval.Value) {
	if s.semantics == nil {
		return
	}
	a.Validators = s.attach(attachment{subject: a, phase: provider.Validate}, s.M.Field(declaration, "Validators", nil))
	a.Modifiers = s.attach(attachment{subject: a, phase: provider.Plan}, s.M.Field(declaration, "PlanModifiers", nil))
	a.ForcesReplacement = provider.No
	if a.HasOwnModifier() {
		a.ForcesReplacement = provider.Unknown
	}
	if a.Modifier("RequiresReplace", "RequiresReplaceIf", "RequiresReplaceIfConfigured") != nil {
		a.ForcesReplacement = provider.Yes
	}
	// One on the element replaces for a change inside it, but not for an element that is removed.
	if a.ForcesReplacement == provider.No && a.Elem != nil && a.Elem.ForcesReplacement != provider.No {
		a.ForcesReplacement = provider.Unknown
	}
	if limit := a.Validator("SizeAtMost", "SizeBetween"); limit != nil && len(limit.Args) > 0 {
		a.MaxItems, _ = strconv.Atoi(limit.Args[len(limit.Args)-1])
	}
}

// attach describes each validator or modifier in a slice, and those that they combine.
func (s *schemaReader) attach(template attachment, slice eval.Value) []*provider.Extension {
	var all []*provider.Extension
	for _, item := range s.M.List(slice).Items() {
		for _, leaf := range eval.Leaves(item) {
			next := template
			next.Extension, next.value = new(provider.Extension), leaf
			all = append(all, next.Extension)
			if boxed, ok := leaf.(*eval.Iface); ok {
				next.Name = boxed.Type.Deref().Name
			}
			if made, ok := eval.Unbox(leaf).(*eval.Symbol); ok && made.Op == eval.OpCall && sdkpath.IsSDK(made.Call.Pkg) {
				next.Name, next.Builtin, next.Args, next.value = made.Call.Name, true, s.Constants(made.Call.Args...), made
				if combinesValidators(next.Name) {
					inner := template
					inner.inner = true
					all = append(all, s.attach(inner, made.Call.Arg(0))...)
				}
			}
			s.attached = append(s.attached, next)
		}
	}
	return all
}

func combinesValidators(name string) bool {
	return strings.HasSuffix(name, "Are") || strings.HasPrefix(name, "Any") || name == "All"
}

func (f *finder) followAttachment(r *provider.Resource, at attachment) {
	if at.phase == provider.Validate && at.subject != nil && at.subject.IsInsideOutput() {
		return // the configuration has nothing there to validate
	}
	if made, ok := at.value.(*eval.Symbol); ok && at.Builtin {
		f.mentionPaths(r, at, made)
		if test, ok := made.Call.Arg(0).(*eval.Closure); ok && test.Body != nil {
			f.followOne(r, at.phase, at.subject, flow.FuncSite(test.Body), func(d *domain) eval.Value {
				d.Callback.OnlyUpdates = at.Name == "RequiresReplaceIf"
				return f.M.Call(test, d.arguments(r.Schema)...)
			})
		}
		return
	}
	self, ok := at.value.(*eval.Iface)
	if !ok || at.inner {
		return
	}
	name := map[provider.Phase]string{provider.Validate: "Validate", provider.Plan: "PlanModify"}[at.phase]
	for stem, t := range flow.FrameworkTypes {
		if at.subject != nil && t == at.subject.Type {
			name += stem
		}
	}
	if at.subject == nil {
		name += map[provider.Kind]string{
			provider.Managed: "Resource", provider.DataSource: "DataSource", provider.Settings: "Provider",
			provider.Ephemeral: "EphemeralResource", provider.Action: "Action",
		}[r.Kind]
	}
	if body := f.method(self.Type, name); body != nil {
		site := flow.FuncSite(body)
		if at.subject != nil {
			site.Caller = at.subject.Site
		}
		at.Callback = f.followOne(r, at.phase, at.subject, site, func(d *domain) eval.Value {
			return f.M.Invoke(self, name, d.arguments(r.Schema)...)
		})
		if name == "ValidateString" {
			at.Accepts = acceptedBy(at.Callback)
		}
	}
}

// acceptedBy returns the strings that a validator lets through, if it refuses all that it does not compare with.
func acceptedBy(validator *provider.Callback) (texts []string) {
	a := validator.Subject
	if validator.SucceedsIn(provider.Filled(a)) {
		return nil
	}
	for _, c := range validator.InputConditions() {
		if c.Kind == provider.Equals && c.Input.Attribute == a && !slices.Contains(texts, c.Text) && validator.SucceedsIn(provider.Holding(a, c.Text)) {
			texts = append(texts, c.Text)
		}
	}
	if validator.SucceedsIn(provider.Given(provider.IsEmpty, true).And(provider.Holding(a, ""))) {
		texts = append(texts, "")
	}
	return texts
}

// mentionPaths records the path expressions that one of HashiCorp's validators was given.
func (f *finder) mentionPaths(r *provider.Resource, at attachment, made *eval.Symbol) {
	paths := slices.DeleteFunc(slices.Clone(made.Args), func(v eval.Value) bool {
		path, ok := v.(*eval.Symbol).Tag.(*pathTag)
		return !ok || path.relative && (at.inner || at.subject == nil)
	})
	if len(paths) == 0 || combinesValidators(at.Name) {
		return
	}
	subject := at.subject
	if subject == nil {
		subject = r.Schema
	}
	f.followOne(r, provider.Validate, subject, nil, func(d *domain) eval.Value {
		var others []*provider.Attribute
		for _, path := range paths {
			if other := d.resolve(path, r.Schema, provider.Access{Kind: provider.Mentions, Method: at.Name}); other != nil {
				subject.Named().Relatives = append(subject.Named().Relatives, other.Path)
				others = append(others, other)
			}
		}
		noteRivals(at.Name, subject.Named(), others)
		return eval.Nil{}
	})
}

// noteRivals records which attributes one of HashiCorp's validators keeps apart.
func noteRivals(validator string, subject *provider.Attribute, others []*provider.Attribute) {
	mutual := validator == "ExactlyOneOf" || validator == "Conflicting"
	for i, other := range others {
		if !subject.IsRoot() && (mutual || validator == "ConflictsWith") {
			subject.Rivals = append(subject.Rivals, other.Path)
		}
		if mutual {
			for _, earlier := range others[:i] {
				earlier.Rivals = append(earlier.Rivals, other.Path)
			}
		}
	}
}
