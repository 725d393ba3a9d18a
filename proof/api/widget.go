// Package api is a small HTTP service that keeps widgets, and its client.
package api

// A Widget is the one kind of object. An update leaves alone the fields that it omits.
type Widget struct {
	ID   string `json:"id,omitempty"`
	Name string `json:"name,omitempty"`
	Note string `json:"note,omitempty"`
	// Password is stored, and left out of responses.
	Password string `json:"password,omitempty"`
	// Image defaults to the newest one.
	Image string `json:"image,omitempty"`
	// Zone defaults to "north".
	Zone string `json:"zone,omitempty"`
	// Public defaults to true.
	Public *bool `json:"public,omitempty"`
	Size   int64 `json:"size,omitempty"`
	// Revision counts the changes.
	Revision int64 `json:"revision,omitempty"`
	// MemberIDs come back as Members too, sorted.
	MemberIDs []string        `json:"member_ids,omitempty"`
	Members   []Member        `json:"members,omitempty"`
	Tags      map[string]bool `json:"tags,omitempty"`
	Ports     []Port          `json:"ports,omitempty"`
	Backup    *Backup         `json:"backup,omitempty"`
	// Addresses are chosen by the service.
	Addresses []string `json:"addresses,omitempty"`
}

// A Member may use a widget. The service chooses its role.
type Member struct {
	ID   string `json:"id"`
	Role string `json:"role"`
}

// A Port is open on a widget. The service chooses its URL.
type Port struct {
	Number   int64  `json:"number"`
	Protocol string `json:"protocol,omitempty"`
	URL      string `json:"url,omitempty"`
}

// A Backup says when a widget is copied.
type Backup struct {
	Schedule string `json:"schedule"`
}
