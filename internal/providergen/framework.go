package providergen

// valueName is the framework's name for a kind, as in types.Int64 and schema.Int64Attribute.
func (k kind) valueName() string {
	if k == number {
		return "Int64"
	}
	return string(k)
}

// fieldKind is the kind of the attribute's field in the model.
func (a *attribute) fieldKind() string {
	if a.fault == wrongField {
		return text.valueName()
	}
	return a.kind.valueName()
}

// frameworkAttributeForms make an attribute with the type $1 and the flag $2.
var frameworkAttributeForms = []form{
	{"fwschema.$1Attribute{$2: true}", ""},
	{"&fwschema.$1Attribute{$2: true}", ""},
	{"$0", "var $0 = fwschema.$1Attribute{$2: true}"},
	{"$0()", "func $0() fwschema.Attribute {\nvar a fwschema.$1Attribute\na.$2 = true\nreturn a\n}"},
	{"fwutil.Flagged(types.$1Type, \"$2\")", ""},
	{"fwutil.Documented(fwschema.$1Attribute{$2: true})", ""},
	{"collect.Filled(func(a *fwschema.$1Attribute) { a.$2 = true })", ""},
}

func (f *file) frameworkAttributes(attributes []*attribute) []entry {
	var entries []entry
	for _, a := range attributes {
		var value string
		switch a.kind {
		case texts:
			value = "fwschema.SetAttribute{Required: true, ElementType: types.StringType}"
		case block:
			value = f.oneOf("framework block", []form{
				{"fwschema.ListNestedAttribute{Optional: true, NestedObject: fwschema.NestedAttributeObject{Attributes: $1}}", ""},
				{"fwutil.NestedList($1)", ""},
			}, f.mapOf("framework block map", "fwschema.Attribute", f.frameworkAttributes(a.children)))
		default:
			value = f.oneOf("framework attribute", frameworkAttributeForms, a.kind.valueName(), a.mode)
		}
		entries = append(entries, entry{a.key(), value})
	}
	return entries
}

// model declares the struct for some attributes. $1 is its name, and its fields are $2 and $3.
func (f *file) model(n name, first string, attributes []*attribute) {
	fields := func(attributes []*attribute) string {
		return lines(attributes, func(a *attribute) string {
			fieldType := "types." + a.fieldKind()
			if a.kind == block {
				f.model(a.name, "", a.children)
				fieldType = "[]" + a.private() + "Model"
			}
			return fill("$1 $2 `tfsdk:\"$3\"`", a.public(), fieldType, a.key())
		})
	}
	half := len(attributes) / 2
	f.oneOf("model", []form{
		{"", "type $1 struct {\n$2$3}"},
		{"", "type $1 struct {\n$0\n$3}\n\ntype $0 struct {\n$2}"},
		{"", "type $1 = $0\n\ntype $0 struct {\n$2$3}"},
		{"", "type $1 $0\n\ntype $0 struct {\n$2$3}"},
	}, n.private()+"Model", first+fields(attributes[:half]), fields(attributes[half:]))
}

const (
	configureMethod = "func (r *$1) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {\nr.Client, _ = req.ProviderData.(*api.Client)\n}\n\n"
	metadataMethod  = "func (*$1) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {\nresp.TypeName = "
	schemaMethod    = "func (*$1) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {\n"
)

// frameworkResourceForms make a value of the type $1, for the resource $2 with the attributes $3. The provider is $4.
var frameworkResourceForms = []form{
	{"&$1{}", "type $1 struct{ Client *api.Client }\n\n" + configureMethod + metadataMethod + "\"$4_$2\"\n}\n\n" + schemaMethod + "resp.Schema = fwschema.Schema{Attributes: $3}\n}"},
	{"new($1)", "type $1 struct{ fwutil.Connected }\n\n" + metadataMethod + "req.ProviderTypeName + \"_$2\"\n}\n\n" + schemaMethod + "resp.Schema.Attributes = $3\n}"},
	{"&$1{fwutil.Named{Suffix: \"$2\"}}", "type $1 struct{ fwutil.Named }\n\n" + schemaMethod + "fwutil.Declare(resp, $3)\n}"},
	{"&$1{fwutil.NewBase(\"$2\", $3)}", "type $1 struct{ *fwutil.Base }"},
	{"fwutil.Wrap(&$1{fwutil.Named{Suffix: \"$2\"}})", "type $1 struct{ fwutil.Named }\n\n" + schemaMethod + "resp.Schema.Attributes = $3\n}"},
	{"fwutil.Make[$1]()", "type $1 struct{ fwutil.Connected }\n\n" + metadataMethod + "fmt.Sprintf(\"%s_$2\", req.ProviderTypeName)\n}\n\n" + schemaMethod + "resp.Schema.Attributes = $3\n}"},
}

func (f *file) frameworkResource(r *resource) {
	const id = "fwschema.StringAttribute{Computed: true, PlanModifiers: []planmodifier.String{stringplanmodifier.UseStateForUnknown()}}"
	f.model(r.name, "ID types.String `tfsdk:\"id\"`\n", r.attributes)
	attributes := f.deepMapOf("framework map", "fwschema.Attribute", append(f.frameworkAttributes(r.attributes), entry{"id", id}))
	value := f.oneOf("framework resource", frameworkResourceForms, r.private()+"Resource", r.key(), attributes, r.provider)
	f.declare("func New$1() resource.Resource {\nreturn $2\n}", r.public(), value)
	f.frameworkCallbacks(r)
}

func (f *file) frameworkProvider(name string, resources []entry) {
	f.declare(`func FrameworkProvider() provider.Provider { return garden{} }

		type garden struct{}

		func (garden) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) { resp.TypeName = "$1" }
		func (garden) Schema(context.Context, provider.SchemaRequest, *provider.SchemaResponse) {}
		func (garden) Configure(_ context.Context, _ provider.ConfigureRequest, resp *provider.ConfigureResponse) { resp.ResourceData = new(api.Client) }
		func (garden) DataSources(context.Context) []func() datasource.DataSource { return nil }

		func (garden) Resources(context.Context) []func() resource.Resource {
			return $2
		}`, name, f.listOf("constructors", "func() resource.Resource", resources))
}
