package sdkpath

import "testing"

func TestIsRetry(t *testing.T) {
	for path, want := range map[string]bool{
		"github.com/hashicorp/terraform-plugin-sdk/v2/helper/retry":     true,
		"github.com/hashicorp/terraform-plugin-sdk/helper/resource":     true,
		"github.com/hashicorp/terraform-plugin-testing/helper/resource": true,
		"github.com/hashicorp/terraform-plugin-testing/helper/acctest":  false,
		"example.test/helper/retry":                                     false,
	} {
		if got := IsRetry(path); got != want {
			t.Errorf("IsRetry(%q) = %v, want %v", path, got, want)
		}
	}
}
