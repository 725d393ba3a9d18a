package tfproviderlint

import "testing"

func TestPrefixesComeInOneOrder(t *testing.T) {
	if got := settled("AT012", "prefixes: [TestAccB TestAccA]"); got != "prefixes: [TestAccA TestAccB]" {
		t.Errorf("got %q", got)
	}
	if got := settled("R004", "type: []b a"); got != "type: []b a" {
		t.Errorf("another check's message became %q", got)
	}
}
