package suspect

import (
	"go/token"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/source"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A trail is the lines that the callbacks of one resource pass, by file.
type trail map[string][]visit

// A visit is the first time that a phase comes to a line.
type visit struct {
	phase provider.Phase
	site  *provider.Site
}

func trailOf(r *provider.Resource) trail {
	type key struct {
		line
		phase provider.Phase
	}
	t, seen := trail{}, map[key]bool{}
	for _, c := range r.Callbacks {
		add := func(site *provider.Site) {
			if site != nil && site.IsValid() && !seen[key{lineOf(site.Position), c.Phase}] {
				seen[key{lineOf(site.Position), c.Phase}] = true
				t[site.Filename] = append(t[site.Filename], visit{c.Phase, site})
			}
		}
		add(entryOf(c))
		for _, site := range stepsOf(c) {
			for ; site != nil && site != c.Site; site = site.Caller {
				add(site)
			}
		}
	}
	return t
}

// entryOf returns the callback's place without the calls that made the resource.
func entryOf(c *provider.Callback) *provider.Site {
	if c.Site == nil {
		return nil
	}
	return &provider.Site{Position: c.Site.Position, Package: c.Site.Package, Func: c.Site.Func}
}

func stepsOf(c *provider.Callback) []*provider.Site {
	return slices.Concat(
		sites(c.Accesses, func(s *provider.Access) provider.Step { return s.Step }), sites(c.Writes, func(s *provider.Write) provider.Step { return s.Step }),
		sites(c.Saves, func(s *provider.Save) provider.Step { return s.Step }), sites(c.IDWrites, func(s *provider.IDWrite) provider.Step { return s.Step }),
		sites(c.Uses, func(s *provider.Use) provider.Step { return s.Step }), sites(c.Bindings, func(s *provider.Binding) provider.Step { return s.Step }),
		sites(c.Calls, func(s *provider.Call) provider.Step { return s.Step }), sites(c.Failures, func(s *provider.Failure) provider.Step { return s.Step }),
		sites(c.Returns, func(s *provider.Return) provider.Step { return s.Step }),
	)
}

func sites[T any](list []T, step func(T) provider.Step) []*provider.Site {
	out := make([]*provider.Site, len(list))
	for i, item := range list {
		out[i] = step(item).Site
	}
	return out
}

// at returns the visits of one line.
func (t trail) at(position token.Position) []visit {
	return t.where(position.Filename, func(number int) bool { return number == position.Line })
}

// around returns the visits of the function that holds a line, as if they had come to that line.
func (t trail) around(position token.Position, index *source.Index) []visit {
	file := index.File(position.Filename)
	fn := file.FuncAt(position.Line)
	visits := t.where(position.Filename, func(number int) bool { return fn.Holds(number) && file.FuncAt(number) == fn })
	for i, v := range visits {
		site := *v.site
		site.Position = position
		visits[i].site = &site
	}
	return visits
}

func (t trail) where(file string, matches func(line int) bool) []visit {
	var visits []visit
	for _, v := range t[file] {
		if matches(v.site.Line) {
			visits = append(visits, v)
		}
	}
	return visits
}

// follow gives the suspect its way from a callback, and reports whether that is of one of the phases.
func (s *Suspect) follow(visits []visit, phases []provider.Phase) (inPhase bool) {
	if len(visits) == 0 {
		return false
	}
	chosen := slices.MinFunc(visits, func(a, b visit) int { return depth(a.site) - depth(b.site) })
	for _, phase := range slices.Backward(phases) {
		if i := slices.IndexFunc(visits, func(v visit) bool { return v.phase == phase }); i >= 0 {
			chosen, inPhase = visits[i], true
		}
	}
	s.Phase, s.Way = chosen.phase.String(), nil
	for site := chosen.site; site != nil; site = site.Caller {
		if site.IsValid() {
			s.Way = append(s.Way, site)
		}
	}
	slices.Reverse(s.Way)
	return inPhase
}

func depth(site *provider.Site) int {
	if site == nil {
		return 0
	}
	return 1 + depth(site.Caller)
}
