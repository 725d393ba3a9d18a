package newterraform

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"example.test/framework-1.0.0/base"
)

type widget struct{ base.Resource }

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Blocks = map[string]schema.Block{"owner": schema.SingleNestedBlock{}}
}
