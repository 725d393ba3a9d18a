package problem

import (
	"regexp"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

const flatKey = `([\w.#%-]*[\w#%])`

var pluginSDKWordings = []wording{
	{"only operates on computed keys", regexp.MustCompile(`(\w+) only operates on computed keys - ` + flatKey + ` is not one`), readPlanEdit},
	{": invalid key: ", regexp.MustCompile(`(Clear|SetNew|SetNewComputed): invalid key: ` + flatKey), readPlanEdit},
	{"ForceNew: ", regexp.MustCompile(`(ForceNew): (?:No changes for ` + flatKey + `|` + flatKey + ` is not a valid key)`), readPlanEdit},
	{"Invalid address to set", regexp.MustCompile(`Invalid address to set: \[\]string\{([^}]*)\}`), readSetAddress},
	{"unconvertible type", regexp.MustCompile(flatKey + `: '[^']*' expected type '[^']*', got unconvertible type '([^']{1,200})'`), readSetValue},
	{"source data must be", regexp.MustCompile(flatKey + `: '[^']*':? source data must be an array or slice`), readSetValue},
	{"expected a map", regexp.MustCompile(flatKey + `: '[^']*' expected a map, got`), readSetValue},
	{": must be a map", regexp.MustCompile(flatKey + `: must be a map`), readSetValue},
	{": can only set full", regexp.MustCompile(flatKey + `: can only set full (?:list|map|set)`), readSetValue},
}

func readPlanEdit(m *message, groups []string, _ string) {
	p := m.context
	p.Method, p.Path, p.Phases = groups[1], flatPath(strings.Join(groups[2:], "")), []provider.Phase{provider.Plan}
	m.report(BadPlanEdit, p)
}

func readSetAddress(m *message, groups []string, _ string) {
	p := m.context
	p.Method, p.Path = "Set", flatPath(strings.NewReplacer(`"`, "", `\`, "", " ", "", ",", ".").Replace(groups[1]))
	m.report(BadKey, p)
}

func readSetValue(m *message, groups []string, _ string) {
	p := m.context
	p.Method, p.Path, p.GoType = "Set", flatPath(groups[1]), strings.Join(groups[2:], "")
	m.report(BadValue, p)
}

var frameworkWordings = []wording{
	{"however the target type", regexp.MustCompile(`Received (null|unknown) value, however the target type cannot handle`), readConversion},
	{"unhandled ", regexp.MustCompile(`provider developer: (?:Path: \S* )?(?:Error: )?unhandled (null|unknown) value`), readConversion},
	{"between struct and object", regexp.MustCompile(`[Mm]ismatch between struct and object`), readConversion},
	{"Value Conversion Error", regexp.MustCompile(`Value Conversion Error.{0,600}?An unexpected error was encountered`), readConversion},
	{"from provider logic", regexp.MustCompile(`Expected framework type from provider logic`), readConversion},
	{"While creating a ", regexp.MustCompile(`While creating a (?:Object|List|Set|Map) value, an? (?:missing|invalid|extra)`), readConversion},
	{"still remains in the path", regexp.MustCompile(`((?:\w+\([^)]*\)\.?)+) still remains in the path`), readSchemaPath},
	{"Path Expression: ", regexp.MustCompile(`Invalid Path Expression for Schema.{0,1000}?Path Expression: `), readPathExpression},
}

const goType = `([\w.*\[\]]{1,200})`

var (
	absence        = regexp.MustCompile(`(?:Received|unhandled) (null|unknown) value`)
	conversionPath = regexp.MustCompile(`\bPath: ((?:[a-z_\[]\S*)?)`)
	// Each of these ends in the Go type that the provider chose.
	targetTypes = []*regexp.Regexp{
		regexp.MustCompile(`(?:Target Type|Struct): ` + goType), regexp.MustCompile(`Cannot use attr\.Value ` + goType),
		regexp.MustCompile(`trying to convert \S+ into ([\w*\[\]]+(?:\.[\w\[\]]+)?)\. This`),
	}
	mismatchedFields = regexp.MustCompile(`defines fields not found in \w+: ([\w, ]+)\.|Object Attribute Name(?: \(|: )(\w+)|need a struct tag for "tfsdk" on (\w+)`)
	schemaStep       = regexp.MustCompile(`AttributeName\("(\w{1,200})"\)`)
)

// readConversion reads the whole passage, since the parts of this error have come in several orders.
func readConversion(m *message, _ []string, _ string) {
	if m.found {
		return
	}
	p := m.context
	if found := absence.FindStringSubmatch(m.text); found != nil {
		p.Absence = found[1]
	}
	if at := conversionPath.FindStringSubmatchIndex(m.text); at != nil && at[2] < at[3] {
		p.takePath(m.text[at[2]:])
	} else if argument := quotedArgument.FindStringSubmatch(p.Text); argument != nil {
		p.Path = flatPath(argument[1])
	}
	for _, pattern := range targetTypes {
		if found := pattern.FindStringSubmatch(m.text); found != nil && p.GoType == "" {
			p.GoType = strings.TrimSuffix(found[1], ".")
		}
	}
	for _, found := range mismatchedFields.FindAllStringSubmatch(m.text, 2) {
		p.Names = append(p.Names, flatPath(strings.NewReplacer(", and ", ".", " and ", ".", ", ", ".").Replace(strings.Join(found[1:], "")))...)
	}
	m.report(Conversion, p)
}

func readSchemaPath(m *message, groups []string, _ string) {
	p := m.context
	if step := schemaStep.FindStringSubmatch(groups[1]); step != nil {
		p.Path = []string{step[1]}
	}
	m.report(BadKey, p)
}

func readPathExpression(m *message, _ []string, rest string) {
	p := m.context
	p.takePath(rest)
	m.report(BadKey, p)
}
