//go:build bad

package replacement

import (
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
)

var modifiers = []planmodifier.String{stringplanmodifier.RequiresReplace()}
