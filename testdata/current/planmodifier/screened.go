package planmodifier

import (
	"context"
	"net"
	"net/url"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type beacon struct{ base.Resource }

type beaconModel struct {
	Form    types.String `tfsdk:"form"`
	Host    types.String `tfsdk:"host"`
	Zone    types.String `tfsdk:"zone"`
	Port    types.Int64  `tfsdk:"port"`
	Address types.String `tfsdk:"address"`
}

func (*beacon) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	text := schema.StringAttribute{Optional: true}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"form": text, "host": text, "zone": text, "port": schema.Int64Attribute{Optional: true}, "address": schema.StringAttribute{Computed: true},
	}
}

func (m *beaconModel) address() (string, bool) {
	pending := func(parts ...interface{ IsUnknown() bool }) bool {
		for _, part := range parts {
			if part.IsUnknown() {
				return true
			}
		}
		return false
	}
	var address net.Addr
	ready := false
	switch m.Form.ValueString() {
	case "socket":
		if ready = !m.Host.IsUnknown(); ready {
			address = &net.UnixAddr{Name: url.PathEscape(m.Host.ValueString())}
		}
	case "stream":
		if ready = !pending(m.Port, m.Zone); ready {
			address = &net.TCPAddr{Port: int(m.Port.ValueInt64()), Zone: m.Zone.ValueString()}
		}
	case "datagram":
		if ready = !pending(m.Zone, m.Port); ready {
			address = &net.UDPAddr{Port: int(m.Port.ValueInt64()), Zone: m.Zone.ValueString()}
		}
	}
	if !ready || address == nil {
		return "", false
	}
	return strings.TrimPrefix(address.String(), url.PathEscape(address.Network())), true
}

// Each part is tested before it is used, though not each on every path.
func (*beacon) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.Plan.Raw.IsNull() {
		return
	}
	var plan beaconModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	plan.Address = types.StringUnknown()
	if address, ready := plan.address(); ready {
		plan.Address = types.StringValue(address)
	}
	resp.Diagnostics.Append(resp.Plan.Set(ctx, plan)...)
}

type carelessBeacon struct{ base.Resource }

func (*carelessBeacon) Schema(ctx context.Context, req resource.SchemaRequest, resp *resource.SchemaResponse) {
	new(beacon).Schema(ctx, req, resp)
}

// A plain string stays empty while the attribute is unknown.
func (*carelessBeacon) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var host string
	req.Plan.GetAttribute(ctx, path.Root("host"), &host)
	resp.Plan.SetAttribute(ctx, path.Root("address"), url.PathEscape(host)) // want `error: .*"address" is planned from "host"`
}
