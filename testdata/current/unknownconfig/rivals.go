package unknownconfig

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	sdk "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/base"
)

type exclusive struct{ base.Resource }

func (*exclusive) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	oneOf := stringvalidator.ExactlyOneOf(path.MatchRoot("image"), path.MatchRoot("snapshot"))
	resp.Schema.Attributes = map[string]schema.Attribute{
		"disk":     schema.StringAttribute{Optional: true, Validators: []validator.String{oneOf}},
		"image":    schema.StringAttribute{Optional: true},
		"snapshot": schema.StringAttribute{Optional: true},
		"zone":     schema.StringAttribute{Optional: true},
	}
}

func (*exclusive) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	value := func(name string) (v types.String) {
		resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root(name), &v)...)
		return v
	}
	if value("snapshot").IsNull() {
		return
	}
	if value("zone").ValueString() == "" {
		resp.Diagnostics.AddError("no zone", "") // want `error: .*"zone" is unknown in validation`
		return
	}
	if value("image").ValueString() == "" {
		resp.Diagnostics.AddError("no image", "")
	}
}

func Conflicting() *sdk.Resource {
	return &sdk.Resource{
		Schema: map[string]*sdk.Schema{
			"image":    {Type: sdk.TypeString, Optional: true},
			"snapshot": {Type: sdk.TypeString, Optional: true, ConflictsWith: []string{"image"}},
		},
		CustomizeDiff: func(_ context.Context, d *sdk.ResourceDiff, _ any) error {
			if d.Get("snapshot") != "" && d.Get("image") == "" {
				return errors.New("no image")
			}
			return nil
		},
	}
}
