package cli

import (
	"cmp"
	"io"
	"os"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/report"
)

// BenchmarkCheck checks the provider checkout that PROVIDER names, or the example.
func BenchmarkCheck(b *testing.B) {
	dir := cmp.Or(os.Getenv("PROVIDER"), "../../examples/provider")
	for b.Loop() {
		c := &command{stdout: &report.Printer{Out: io.Discard}, stderr: io.Discard}
		if status, closing, err := c.run(b.Context(), []string{"-C", dir}); err != nil || status == exitNotAnalysed {
			b.Fatal(closing, err)
		}
	}
}
