package nilblock

import (
	"fmt"
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func shrug() { log.Print(recover()) }

func head(blocks any) map[string]any { return blocks.([]any)[0].(map[string]any) }

func firstOrNil(blocks any) map[string]any {
	defer shrug()
	return head(blocks)
}

func firstOrError(blocks any) (block map[string]any, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return blocks.([]any)[0].(map[string]any), nil // want `warning: .*"loud" is nil`
}

func firstOrPanic(blocks any) map[string]any {
	defer func() {
		if cause := recover(); cause != nil {
			panic(cause)
		}
	}()
	return blocks.([]any)[0].(map[string]any) // want `warning: .*"fatal" is nil`
}

func Recovers() *schema.Resource {
	fields := map[string]*schema.Schema{"hour": helpers.Optional(schema.TypeString)}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"quiet": settings(fields), "loud": settings(fields), "fatal": settings(fields)},
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(firstOrNil(d.Get("quiet")), firstOrPanic(d.Get("fatal")))
			_, err := firstOrError(d.Get("loud"))
			return err
		},
	}
}
