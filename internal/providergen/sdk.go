package providergen

import "strconv"

// sdkAttributeForms make the schema of an attribute with the type $1 and the flag $2.
var sdkAttributeForms = []form{
	{"&schema.Schema{Type: schema.Type$1, $2: true}", ""},
	{"$0", "var $0 = &schema.Schema{Type: schema.Type$1, $2: true}"},
	{"$0()", "func $0() *schema.Schema {\ns := new(schema.Schema)\ns.Type, s.$2 = schema.Type$1, true\nreturn s\n}"},
	{"$0()", "func $0() *schema.Schema {\ncopied := *sdkutil.Template\ncopied.Type, copied.Sensitive, copied.$2 = schema.Type$1, false, true\nreturn &copied\n}"},
	{"sdkutil.ByMode(schema.Type$1, \"$2\")", ""},
	{"sdkutil.WithOptions(sdkutil.OfType(schema.Type$1), sdkutil.Is$2)", ""},
	{"sdkutil.Build(schema.Type$1).Make$2().Schema", ""},
	{"collect.Pointer(schema.Schema{Type: schema.Type$1, $2: true})", ""},
}

func (f *file) sdkAttributes(attributes []*attribute) []entry {
	var entries []entry
	for _, a := range attributes {
		var value string
		switch a.kind {
		case texts:
			value = "&schema.Schema{Type: schema.TypeSet, Required: true, Elem: &schema.Schema{Type: schema.TypeString}}"
		case block:
			value = f.oneOf("SDK block", []form{
				{"&schema.Schema{Type: schema.TypeList, Optional: true, Elem: &schema.Resource{Schema: $1}}", ""},
				{"&schema.Schema{Type: schema.TypeList, Optional: true, Elem: $0()}", "func $0() *schema.Resource {\nreturn &schema.Resource{Schema: $1}\n}"},
				{"sdkutil.Repeated($1)", ""},
			}, f.mapOf("SDK block map", "*schema.Schema", f.sdkAttributes(a.children)))
		default:
			value = f.oneOf("SDK attribute", sdkAttributeForms, a.kind, a.mode)
		}
		entries = append(entries, entry{a.key(), value})
	}
	return entries
}

// sdkResourceForms make a resource with the schema $1 and the other fields $2.
var sdkResourceForms = []form{
	{"return &schema.Resource{\nSchema: $1,\n$2}", ""},
	{"return &schema.Resource{\nSchemaFunc: func() map[string]*schema.Schema {\nreturn $1\n},\n$2}", ""},
	{"r := schema.Resource{\n$2}\nr.Schema = $1\nreturn &r", ""},
	{"return sdkutil.Traced(&schema.Resource{\nSchema: $1,\n$2})", ""},
	{"return sdkutil.Described{Attributes: $1, Resource: schema.Resource{\n$2}}.Complete()", ""},
	{"return $0", "var $0 = &schema.Resource{\nSchema: $1,\n$2}"},
}

func (f *file) sdkResource(r *resource) {
	fields := f.sdkCallbacks(r) + f.sdkPlanEdits(r)
	attributes := f.deepMapOf("SDK map", "*schema.Schema", f.sdkAttributes(r.attributes))
	f.declare("func New$1() *schema.Resource {\n$2\n}", r.public(), f.oneOf("SDK resource", sdkResourceForms, attributes, fields))
}

// sdkPlanEdits marks attributes as unknown in the plan, which the SDK allows for the Computed ones only.
func (f *file) sdkPlanEdits(r *resource) string {
	edits := lines(r.attributes, func(a *attribute) string {
		if a.mode != computed && a.fault != refusedEdit {
			return ""
		}
		return f.oneOf("plan edit", []form{
			{"func(_ context.Context, d *schema.ResourceDiff, _ any) error {\nif !d.HasChange($2) {\nreturn nil\n}\nreturn d.SetNewComputed($1)\n},", ""},
			{"sdkutil.Recompute($1, $2),", ""},
			{"customdiff.IfValueChange($2, func(_ context.Context, before, after, _ any) bool { return before != after }, sdkutil.Recompute($1, $2)),", ""},
		}, f.keyOf(a), strconv.Quote(r.attributes[0].key()))
	})
	return fill("CustomizeDiff: $1(\n$2),\n", deal(f.dealer, "plan edits", "customdiff.All", "customdiff.Sequence", "sdkutil.InTurn"), edits)
}

func (f *file) sdkProvider(resources []entry) {
	f.declare("func SDKProvider() *schema.Provider {\nreturn &schema.Provider{ResourcesMap: $1}\n}", f.mapOf("resources", "*schema.Resource", resources))
}
