package main

import (
	"bytes"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

var fixedFindings = sync.OnceValues(func() ([]finding, error) {
	source, err := fixedSource()
	if err != nil {
		return nil, err
	}
	return findingsOf(source, "-format", "json", "-tags", "bad")
})

// TestFixedResourcesWork holds a bad resource that -fix has changed to what the good one does.
func TestFixedResourcesWork(t *testing.T) {
	eachCase(t, func(t *testing.T, c *proofCase) {
		source := must(fixedSource())(t)
		changed := false
		for _, file := range must(filepath.Glob(filepath.Join(c.dir(), "*.go")))(t) {
			changed = changed || !bytes.Equal(must(os.ReadFile(file))(t), must(os.ReadFile(filepath.Join(source, file)))(t))
		}
		if changed != c.fixable {
			t.Fatalf("-fix changes the resource: %t; the case has the option fixable: %t", changed, c.fixable)
		}
		if !changed {
			return
		}
		if left := c.own(must(fixedFindings())(t)); len(left) > 0 {
			t.Errorf("the fixed resource has the findings %+v", left)
		}
		works(t, c, must(fixedProvider())(t))
	})
}
