package handed

import (
	"context"
	"os"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"example.test/current/api"
	"example.test/current/base"
)

// A host hands a copy of itself to its resources, and leaves ProviderData empty.
type host struct {
	ready  bool
	client *api.Client
}

func NewHost() provider.Provider { return &host{} }

func (*host) Metadata(context.Context, provider.MetadataRequest, *provider.MetadataResponse) {}
func (*host) Schema(context.Context, provider.SchemaRequest, *provider.SchemaResponse)       {}
func (*host) DataSources(context.Context) []func() datasource.DataSource                     { return nil }

func (h *host) Configure(_ context.Context, _ provider.ConfigureRequest, resp *provider.ConfigureResponse) {
	if os.Getenv("TOKEN") == "" {
		resp.Diagnostics.AddError("no token", "")
		return
	}
	h.ready, h.client = true, &api.Client{}
}

func (h *host) Resources(context.Context) []func() resource.Resource {
	return []func() resource.Resource{func() resource.Resource { return &guest{host: *h} }}
}

type guest struct {
	base.Resource
	host host
}

func (*guest) Schema(context.Context, resource.SchemaRequest, *resource.SchemaResponse) {}

func (g *guest) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	if !g.host.ready {
		resp.Diagnostics.AddError("not configured", "")
		return
	}
	_, err := g.host.client.Get("")
	if api.IsNotFound(err) {
		resp.State.RemoveResource(ctx) // audit
	}
	if err != nil {
		resp.Diagnostics.AddError("reading", err.Error())
	}
}
