package report

import "github.com/tfprovidervet/tfprovidervet/provider"

type jsonSchema struct {
	Name       *string         `json:"name"`
	Kind       provider.Kind   `json:"kind"`
	GoName     string          `json:"go_name"`
	File       string          `json:"file"`
	Line       int             `json:"line"`
	Open       bool            `json:"open"`
	Gaps       []jsonGap       `json:"gaps,omitempty"`
	Attributes []jsonAttribute `json:"attributes"`
}

type jsonAttribute struct {
	Path     string    `json:"path"`
	Type     *string   `json:"type"`
	Required *bool     `json:"required"`
	Optional *bool     `json:"optional"`
	Computed *bool     `json:"computed"`
	Open     bool      `json:"open"`
	Gaps     []jsonGap `json:"gaps,omitempty"`
}

type jsonGap struct {
	Phase  string `json:"phase,omitempty"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

func flagOrNull(flag provider.Flag) *bool {
	if flag == provider.Unknown {
		return nil
	}
	return new(flag == provider.Yes)
}

func (p *Printer) appendGap(gaps []jsonGap, phase string, gap *provider.Gap) []jsonGap {
	if gap == nil {
		return gaps
	}
	out := jsonGap{Phase: phase, Reason: gap.Reason}
	if gap.Site != nil {
		out.File, out.Line = p.file(gap.Site.Filename), gap.Site.Line
	}
	return append(gaps, out)
}

// SchemaJSON prints schemas as one document.
func (p *Printer) SchemaJSON(schemas []Schema) error {
	out := make([]jsonSchema, len(schemas))
	for i, s := range schemas {
		open := openness(s.Root)
		out[i] = jsonSchema{
			Name: orNull(s.Name), Kind: s.Kind, GoName: s.GoName, File: p.file(s.Site.Filename), Line: s.Site.Line,
			Open: open != nil, Gaps: p.appendGap(nil, "", open), Attributes: p.appendChildren([]jsonAttribute{}, s.Root),
		}
		for _, gap := range s.Gaps {
			out[i].Gaps = p.appendGap(out[i].Gaps, gap.Phase.String(), gap.Gap)
		}
	}
	return p.json(struct {
		Resources []jsonSchema `json:"resources"`
	}{out})
}

func (p *Printer) appendChildren(out []jsonAttribute, parent *provider.Attribute) []jsonAttribute {
	for _, a := range parent.Children() {
		if a.Conditional {
			continue
		}
		open := openness(a)
		gaps := p.appendGap(nil, "", a.Gap)
		if open != a.Gap {
			gaps = p.appendGap(gaps, "", open)
		}
		out = p.appendChildren(append(out, jsonAttribute{
			Path: a.Path, Type: orNull(typeName(a.Type)), Open: open != nil, Gaps: gaps,
			Required: flagOrNull(a.Required), Optional: flagOrNull(a.Optional), Computed: flagOrNull(a.Computed),
		}), a)
	}
	return out
}
