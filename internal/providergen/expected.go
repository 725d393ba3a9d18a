package providergen

// A Finding is a planted fault. Attribute is empty if it is about a whole resource.
type Finding struct{ Rule, Resource, Attribute string }

// Findings returns what the default rules must report, and they must report nothing else.
func (p *Provider) Findings() []Finding {
	var findings []Finding
	for _, r := range p.resources {
		if r.fault != sound {
			findings = append(findings, Finding{string(r.fault), r.typeName(), ""})
		}
		for _, a := range r.attributes {
			switch a.fault {
			case sound:
			case misspeltKey:
				findings = append(findings, Finding{string(a.fault), r.typeName(), a.misspelt()})
			default:
				findings = append(findings, Finding{string(a.fault), r.typeName(), a.key()})
			}
		}
	}
	return findings
}

// An Attribute is one attribute of a resource, in the terms of the schema command's JSON.
type Attribute struct {
	Resource, Path, Type         string
	Required, Optional, Computed bool
}

var jsonTypes = map[kind]string{text: "string", number: "number", boolean: "bool", texts: "set", block: "list"}

// Attributes returns those of all the resources, at any depth.
func (p *Provider) Attributes() []Attribute {
	var all []Attribute
	for _, r := range p.resources {
		add := func(path string, a *attribute) {
			all = append(all, Attribute{r.typeName(), path, jsonTypes[a.kind], a.mode == required, a.mode == optional, a.mode == computed})
		}
		if r.framework {
			add("id", &attribute{kind: text, mode: computed})
		}
		for _, a := range r.attributes {
			add(a.key(), a)
			for _, child := range a.children {
				add(a.key()+"."+child.key(), child)
			}
		}
	}
	return all
}
