//go:build bad

package stub

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
)

func (*widget) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) { // reported here
}
