package provider_test

import (
	"go/token"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// TestInThroughManyClosures would not end if each closure doubled the search.
func TestInThroughManyClosures(t *testing.T) {
	own := &provider.Site{Package: "own", Position: token.Position{Line: 1}}
	site := own
	for range 200 {
		site = &provider.Site{Package: "helper", Caller: site, Closure: &provider.Site{Package: "helper", Caller: site}}
	}
	if site.In("own") != own || site.In("other") != nil {
		t.Errorf("got %v and %v", site.In("own"), site.In("other"))
	}
}
