// Package cargo holds a model apart from the resource that saves it.
package cargo

import (
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type Model struct {
	Crates types.List `tfsdk:"crates"`
}

func (m *Model) Unload() { m.Crates = types.ListNull(types.BoolType) }
