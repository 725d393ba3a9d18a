package base

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
)

// Resource gives a resource its client, and callbacks that do nothing.
type Resource struct{ Client *api.Client }

func (r *Resource) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	r.Client, _ = req.ProviderData.(*api.Client)
}

func (*Resource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_widget"
}

func (*Resource) Create(context.Context, resource.CreateRequest, *resource.CreateResponse) {}
func (*Resource) Read(context.Context, resource.ReadRequest, *resource.ReadResponse)       {}
func (*Resource) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}
func (*Resource) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}

// Described gives a validator or a plan modifier the methods that they all need.
type Described struct{}

func (Described) Description(context.Context) string         { return "" }
func (Described) MarkdownDescription(context.Context) string { return "" }

// Present is a guard in another package.
func Present(v attr.Value) bool { return !v.IsNull() && !v.IsUnknown() }

// OrNull turns an empty string into null.
func OrNull(s string) types.String {
	if s == "" {
		return types.StringNull()
	}
	return types.StringValue(s)
}

// Tenant reads an attribute that only the callers whose template asks for it have.
func Tenant(ctx context.Context, req resource.ReadRequest, template string) (tenant types.String) {
	if strings.Contains(template, "{tenant}") {
		req.State.GetAttribute(ctx, path.Root("tenant"), &tenant)
	}
	return tenant
}
