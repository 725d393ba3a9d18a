package spelling_test

import (
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
)

func TestMeant(t *testing.T) {
	for _, c := range []struct {
		name, candidates, meant string
		how                     spelling.Slip
	}{
		{"nmae", "id name", "name", spelling.Rearranged},
		{"maxScrolls", "max_scrolls", "max_scrolls", spelling.Rearranged},
		{"tags ", "tags", "tags", spelling.Rearranged},
		{"host_near_ip", "near_host_ip", "near_host_ip", spelling.Rearranged},
		{"tokn", "token", "token", spelling.OneLetter},
		{"slugg", "slug", "slug", spelling.OneLetter},
		{"ip_adress", "ip_address mac_address", "ip_address", spelling.OneLetter},
		{"sourse", "source", "source", spelling.OneLetter},
		{"locations_private", "location_private", "location_private", spelling.Plural},
		{name: "hostname", candidates: "host_name hostnames"},
		{name: "ipv6_address", candidates: "ipv4_address"},
		{name: "address12", candidates: "address21"},
		{name: "vlan_id", candidates: "vxlan_id"},
		{name: "state", candidates: "stage"},
		{name: "rx_rate", candidates: "tx_rate"},
		{name: "egress", candidates: "regress ingress"},
		{name: "owner", candidates: "owner_id"},
		{name: "", candidates: "a id"},
	} {
		if meant, how := spelling.Meant(c.name, strings.Fields(c.candidates)); meant != c.meant || how != c.how {
			t.Errorf("%q among %s gives %q (%d), want %q (%d)", c.name, c.candidates, meant, how, c.meant, c.how)
		}
	}
}
