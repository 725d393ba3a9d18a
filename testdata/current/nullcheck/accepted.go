package nullcheck

import (
	"context"
	"log"
	"net/url"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	sdk "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/base"
)

type beacon struct{ base.Resource }

type beaconModel struct {
	Link   types.String `tfsdk:"link"`
	Target types.String `tfsdk:"target"`
	Period types.String `tfsdk:"period"`
	Lamp   *struct {
		Colour types.String `tfsdk:"colour"`
	} `tfsdk:"lamp"`
}

func (*beacon) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	text := schema.StringAttribute{Optional: true}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"link": text, "target": text, "period": text,
		"lamp": schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{"colour": text}},
	}
}

func (*beacon) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan beaconModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if _, err := url.Parse(plan.Link.ValueString()); err != nil {
		resp.Diagnostics.AddError("bad link", err.Error())
	}
	if period := plan.Period.ValueString(); strings.TrimSpace(period) != "" {
		if _, err := time.ParseDuration(period); err != nil {
			resp.Diagnostics.AddError("bad period", err.Error())
		}
	}
}

func (*beacon) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan, state beaconModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	log.Print(plan.Lamp.Colour.Equal(state.Lamp.Colour))                      // want `warning: .*"lamp" is null in Update`
	if _, err := url.ParseRequestURI(plan.Target.ValueString()); err != nil { // want `error: .*"target" is null in Update`
		resp.Diagnostics.AddError("bad target", err.Error())
	}
}

// What is null or unknown in the raw configuration is empty to Get.
func Signals() *sdk.Resource {
	text := &sdk.Schema{Type: sdk.TypeString, Optional: true}
	return &sdk.Resource{
		Schema: map[string]*sdk.Schema{
			"call":  text,
			"flash": {Type: sdk.TypeList, Optional: true, Elem: &sdk.Resource{Schema: map[string]*sdk.Schema{"colour": text}}},
		},
		CustomizeDiff: func(_ context.Context, d *sdk.ResourceDiff, _ any) error {
			for i := range d.Get("flash").([]any) {
				log.Print(d.GetRawConfig().GetAttr("flash").AsValueSlice()[i])
			}
			if _, ok := d.GetOk("call"); ok {
				log.Print(d.GetRawConfig().GetAttr("call").AsString())
			}
			return nil
		},
	}
}
