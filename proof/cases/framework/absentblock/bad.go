//go:build bad

package absentblock

import "github.com/hashicorp/terraform-plugin-framework/resource/schema"

var schedule = schema.StringAttribute{Required: true}
