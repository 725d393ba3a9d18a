package configoverwrite

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A sign is a reason to think that what comes back is not what was configured.
type sign struct {
	because, cure string
	// habitual says that the attributes of one resource which show the sign have one cause.
	habitual bool
	// despiteGuard says that the sign has itself checked the conditions of the write.
	despiteGuard bool
}

// signOf reports whether there is a strong sign. If there is only a weak one, it returns that all the same.
func signOf(pass *rule.Pass, callback *provider.Callback, w *provider.Write) (weak sign, strong bool) {
	if !w.Value.Remote() {
		return derived(w), false
	}
	for _, look := range []func(*rule.Pass, *provider.Callback, *provider.Write) (sign, bool){
		alias, changedOnTheWay, reformattedTime, secret, severalSpellings, serverDefault,
	} {
		s, strong := look(pass, callback, w)
		if strong {
			return s, true
		}
		weak = cmp.Or(weak, s)
	}
	return weak, false
}

var aliases = []string{"latest", "newest", "most_recent", "most-recent"}

// alias finds a value that Create or Update resolves to another, which is then stored.
func alias(_ *rule.Pass, storing *provider.Callback, w *provider.Write) (sign, bool) {
	a := w.Attribute
	if a.Type != provider.String {
		return sign{}, false
	}
	for callback := range storing.Resource.In(provider.Create, provider.Update) {
		for _, c := range callback.InputConditions() {
			if c.Kind == provider.Equals && c.Input.Attribute == a && slices.Contains(aliases, strings.ToLower(c.Text)) &&
				w.Guard.Allows(provider.Holding(a, c.Text)) && !callback.SendsIn(provider.Holding(a, c.Text), c.Input) {
				return sign{
					because: fmt.Sprintf("that is never the alias %q which the code accepts for it", c.Text), despiteGuard: true,
					cure: "keep the alias, and put the resolved value in a Computed attribute",
				}, true
			}
		}
	}
	return sign{}, false
}

var lossy = []string{"strings.ToLower", "strings.ToUpper", "strings.TrimSpace"}

// changedOnTheWay finds a change of case or white space that the other direction does not undo.
func changedOnTheWay(_ *rule.Pass, storing *provider.Callback, w *provider.Write) (sign, bool) {
	a := w.Attribute
	if a.Type != provider.String || len(a.Validators) > 0 && !ignoresCase(a) {
		return sign{}, false // the configuration can be held to one spelling
	}
	out, asItIs := "", false
	for callback := range storing.Resource.In(provider.Create) {
		for _, call := range callback.Calls {
			for _, sent := range call.Sent {
				asItIs = asItIs || sent.Input.Attribute == a
				if len(sent.Through) == 1 && len(sent.Inputs) == 1 && sent.From(a) && slices.Contains(lossy, sent.Through[0]) {
					out = sent.Through[0]
				}
			}
		}
	}
	if out == "strings.TrimSpace" && !holdsText(a) || out != "" && asItIs {
		return sign{}, false
	}
	back := slices.IndexFunc(w.Value.Through, func(name string) bool { return slices.Contains(lossy, name) })
	switch {
	case fillsIn(storing, w):
	case out != "" && (back < 0 || ignoresCase(a)):
		return sign{because: "it went through " + out + " when it was sent"}, true
	case out == "" && back == 0 && !w.Value.Opaque && a.Computed == provider.No && w.Value.Through[back] != "strings.TrimSpace":
		// That mostly restores the one spelling which is meant, unless a validator invites others.
		return sign{because: "that goes through " + w.Value.Through[back] + " first"}, ignoresCase(a)
	}
	return sign{}, false
}

// reformattedTime finds a time that is parsed when it is sent and printed anew when it comes back, which loses its zone or its fraction.
func reformattedTime(_ *rule.Pass, storing *provider.Callback, w *provider.Write) (sign, bool) {
	a, create := w.Attribute, storing.Resource.Callback(provider.Create)
	if a.Type != provider.String || create == nil || !slices.Contains(w.Value.Through, "Time.Format") || fillsIn(storing, w) {
		return sign{}, false
	}
	parsed, takesOffset := false, false
	for _, use := range create.Uses {
		if use.Kind == provider.Parses && use.Input.Attribute == a && use.Operation == "time.Parse" {
			parsed, takesOffset = true, takesOffset || zoneOffset.MatchString(use.Layout)
		}
	}
	if !parsed {
		return sign{}, false
	}
	// A time without an offset has one spelling, and so has a date alone, or one in UTC.
	strong := takesOffset && !dateAlone.MatchString(a.Description) && !inUTC.MatchString(a.Description) && !a.HasOwnValidator()
	return sign{because: "that is a time which is parsed and printed anew, in the server's zone and precision", habitual: true}, strong
}

// fillsIn reports whether the code puts the planned or prior value where a response has none, as it does for what the API never returns.
func fillsIn(storing *provider.Callback, w *provider.Write) bool {
	// A response that is decoded into the model leaves what it lacks as it was.
	isModel := storing.Resource.SDK == provider.Framework && w.Value.Opaque
	return isModel || slices.ContainsFunc(storing.WritesOf(w.Attribute), (*provider.Write).Restores)
}

// holdsText recognises what is written as a heredoc or read from a file, and so ends in a newline.
func holdsText(a *provider.Attribute) bool {
	return words.Has(a.Name, "body", "cert", "certificate", "content", "expression", "key", "pem", "policy", "query", "script", "statement", "template", "text")
}

func ignoresCase(a *provider.Attribute) bool {
	oneOf := a.Validator("StringInSlice")
	return a.Validator("OneOfCaseInsensitive") != nil || oneOf != nil && len(oneOf.Args) > 0 && oneOf.Args[len(oneOf.Args)-1] == "true"
}

// secret finds a secret that is stored whatever the response holds. That is a weak sign, since many APIs do return secrets.
func secret(_ *rule.Pass, callback *provider.Callback, w *provider.Write) (sign, bool) {
	a := w.Attribute
	isSecret := words.EndsIn(a.Name, "password", "passphrase") || words.Has(a.Name, "secret", "private")
	if !isSecret || a.Sensitive != provider.Yes || a.Computed != provider.No || a.Type != provider.String || slices.ContainsFunc(callback.WritesOf(a), (*provider.Write).Keeps) {
		return sign{}, false
	}
	return sign{because: "it is a secret, which APIs mask or leave out", cure: "keep the configured value"}, false
}

// severalSpellings finds a plain string in a format that has more than one way to say the same.
// Servers store some formats as they come, so for those another attribute must show that this one does not.
func severalSpellings(pass *rule.Pass, callback *provider.Callback, w *provider.Write) (sign, bool) {
	a, format := w.Attribute, ""
	switch {
	case a.Type != provider.String:
	case len(w.Value.Through) > 0 && strings.HasPrefix(w.Value.Through[0], "json.Marshal") && !w.Value.Opaque:
		// A plan modifier can keep the prior spelling of what only Read encodes, and jsonencode spells as Go does.
		// A line that can also store the configured text mostly encodes only for want of one, as on import.
		spared := a.HasOwnModifier() && callback.Phase == provider.Read || strings.Contains(a.Description, "jsonencode") ||
			slices.ContainsFunc(callback.WritesOf(a), func(other *provider.Write) bool { return other.Restores() && other.Site.SameCode(w.Site) })
		return sign{because: "that is JSON encoded anew, with its own order and spacing", habitual: true}, !spared
	case a.Validator("StringIsJSON", "ValidateJsonString") != nil:
		format = "JSON"
	case a.Validator("IsMACAddress") != nil:
		return sign{because: "it holds a MAC address, which servers normalise"}, true
	case words.EndsIn(a.Name, "pem"), strings.HasSuffix(a.Name, "ca_cert"), pem.MatchString(a.Description) && words.EndsIn(a.Name, "cert", "certificate"):
		format = "PEM"
	case words.EndsIn(a.Name, "name") && dnsName.MatchString(a.Description):
		return sign{because: "it holds a DNS name, which servers normalise"}, true
	}
	if format == "" {
		return sign{}, false
	}
	if other := rule.Shared(pass, normalisedNames)[a.Name]; other != nil {
		return sign{because: fmt.Sprintf("it holds %s, whose other spellings %s allows for", format, other.Label())}, format == "PEM"
	}
	return sign{because: "it holds " + format + ", which servers normalise"}, false
}

// normalisedNames gives a resource for each name of an attribute that has its own idea of equality.
func normalisedNames(pkg *provider.Package) map[string]*provider.Resource {
	names := map[string]*provider.Resource{}
	for _, r := range pkg.Resources {
		for a := range r.Schema.All() {
			if a.Normalised == provider.Yes && names[a.Name] == nil {
				names[a.Name] = r
			}
		}
	}
	return names
}

var (
	dateAlone      = regexp.MustCompile(`(?i)(yyyy-mm-dd|\d{4}-\d\d-\d\d)([^t ]|$| [^h\d])`)
	inUTC          = regexp.MustCompile(`(?i):ssZ\b`)
	zoneOffset     = regexp.MustCompile(`[Z-]07`)
	pem            = regexp.MustCompile(`\bPEM\b`)
	dnsName        = regexp.MustCompile(`(?i)rfc ?103[45]\b.*\b(domain|dns)|(domain|dns).*rfc ?103[45]\b|trailing dot`)
	documentedZero = regexp.MustCompile("(?i)^(0|false|none|empty|null|nil|no|not|off|disabled|an?|the|unset|blank|\"\"|'')$")
	documented     = regexp.MustCompile("(?i)\\bdefault(?:s to| is| value is|:) +[`'\"*]*([\\w.-]*\\w)")
)

// serverDefault finds an attribute whose description gives a default that its schema does not.
func serverDefault(_ *rule.Pass, callback *provider.Callback, w *provider.Write) (sign, bool) {
	a := w.Attribute
	if a.Optional != provider.Yes || a.Computed != provider.No || a.HasDefault != provider.No || a.Type == provider.String {
		return sign{}, false
	}
	// A pointer, or a write on some paths only, shows that the API leaves out what was not set.
	if a.Owner() != nil || w.GoType != nil && w.GoType.Kind == provider.GoPointer || len(callback.WritesOf(a)) > 1 || !leftOutWhenUnset(callback.Resource, a) {
		return sign{}, false
	}
	match := documented.FindStringSubmatch(a.Description)
	if match == nil || documentedZero.MatchString(match[1]) || !strings.ContainsAny(match[1][:1], "123456789") && match[1] != "true" {
		return sign{}, false
	}
	return sign{
		because: "when it is left out that is the default, " + match[1] + " by its description",
		cure:    "make it Computed, or give it that default",
	}, true
}

func leftOutWhenUnset(r *provider.Resource, a *provider.Attribute) bool {
	create, planned := r.Callback(provider.Create), provider.Input{Attribute: a, Source: provider.Planned}
	return create != nil && create.Sends(a) != nil && !create.SendsIn(provider.Null(planned), planned)
}

var editsText = regexp.MustCompile(`^(strings|strconv|fmt|path|filepath|Regexp)\.`)

// derived finds an optional attribute that is filled from another one.
func derived(w *provider.Write) sign {
	a := w.Attribute
	if a.Optional != provider.Yes || a.Computed != provider.No || a.Owner() != nil || len(w.Value.Inputs) != 1 || w.Value.FromID || w.Value.Opaque {
		return sign{}
	}
	if slices.ContainsFunc(w.Value.Through, func(name string) bool { return !editsText.MatchString(name) }) {
		return sign{} // that may be a lookup by the other attribute
	}
	other := w.Value.Inputs[0].Attribute.Named()
	if other.IsRoot() || other.Configurable() != provider.Yes || !w.Exact || len(a.Relatives) > 0 {
		return sign{}
	}
	return sign{because: fmt.Sprintf("that is derived from %q even when it is left out", other.Path), cure: "make it Computed"}
}
