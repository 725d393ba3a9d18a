package spelling_test

import (
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
)

func TestNearest(t *testing.T) {
	candidates := []string{"id", "name", "parent_id", "ssh_key_id", "phase1_mode", "description"}
	for name, want := range map[string]string{
		"nmae": "name", "Name": "name", "parent": "parent_id", "key_ssh_id": "ssh_key_id", "phase_1_mode": "phase1_mode",
		"descripton": "description", "size": "", "ip": "", "": "",
	} {
		if got := spelling.Nearest(name, candidates); got != want {
			t.Errorf("%q is nearest to %q, want %q", name, got, want)
		}
	}
}
