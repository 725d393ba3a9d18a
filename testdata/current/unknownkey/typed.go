package unknownkey

import (
	"context"
	"encoding/json"
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// Metadata, Callback and the methods of typedWidget have the shape of a typed-resource wrapper.
type Metadata struct {
	Client *api.Client
	Data   *schema.ResourceData
}

func (Metadata) Decode(model any) error { return json.Unmarshal(nil, model) }
func (Metadata) Encode(model any) error { return json.Unmarshal(nil, model) }

type Callback struct {
	Func func(context.Context, Metadata) error
}

type typedWidget struct{}

type typedModel struct {
	Name string `tfschema:"name"`
	Slug string `tfschema:"slugg"` // want `error: data.acme_typed: the schema has no "slugg".*did you mean "slug"\?`
}

func (typedWidget) ResourceType() string { return "acme_typed" }
func (typedWidget) Arguments() map[string]*schema.Schema {
	return map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)}
}
func (typedWidget) Attributes() map[string]*schema.Schema {
	return map[string]*schema.Schema{"slug": {Type: schema.TypeString}}
}

func (typedWidget) Read() Callback {
	return Callback{Func: func(_ context.Context, metadata Metadata) error {
		log.Print(metadata.Data.Get("slug"))
		log.Print(metadata.Data.Get("nam")) // want `warning: data.acme_typed: the schema has no "nam"`
		return metadata.Encode(&typedModel{})
	}}
}
