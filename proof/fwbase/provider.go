package fwbase

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

// Provider returns the provider "framework".
func Provider(resources ...func() resource.Resource) provider.Provider {
	return &widgetProvider{resources}
}

type widgetProvider struct{ resources []func() resource.Resource }

func (*widgetProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "framework"
}

func (*widgetProvider) Schema(context.Context, provider.SchemaRequest, *provider.SchemaResponse) {}

func (*widgetProvider) Configure(_ context.Context, _ provider.ConfigureRequest, resp *provider.ConfigureResponse) {
	resp.ResourceData = api.NewClient()
}

func (p *widgetProvider) Resources(context.Context) []func() resource.Resource { return p.resources }

func (*widgetProvider) DataSources(context.Context) []func() datasource.DataSource { return nil }
