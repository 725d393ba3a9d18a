package base

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
)

// Resource gives a resource callbacks that do nothing.
type Resource struct{}

func (*Resource) Metadata(context.Context, resource.MetadataRequest, *resource.MetadataResponse) {}
func (*Resource) Create(context.Context, resource.CreateRequest, *resource.CreateResponse)       {}
func (*Resource) Read(context.Context, resource.ReadRequest, *resource.ReadResponse)             {}
func (*Resource) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse)       {}
func (*Resource) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse)       {}
