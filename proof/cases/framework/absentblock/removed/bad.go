//go:build bad

package removed

import "github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"

var modifiers []planmodifier.Object
