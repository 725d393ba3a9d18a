// Package api stands for the client of a remote service.
package api

import (
	"errors"
	"net/http"
)

var ErrNotFound = errors.New("no such widget")

func IsNotFound(err error) bool { return errors.Is(err, ErrNotFound) }

type Widget struct {
	ID, Name, Note, Image, Secret, Slug, MAC, Updated string
	Size, Revision                                    int
	Enabled                                           bool
	Public                                            *bool
	Comment                                           *string
	Tags, MemberIDs                                   []string
	Labels                                            map[string]string
	Settings                                          map[string]any
	Grants                                            []Grant
	Parts                                             []Widget
	Links                                             []Link
	Owner                                             *Grant
	BootScript                                        string `json:"-"`
}

// A Link refers to another widget.
type Link struct{ ID string }

type Grant struct {
	UserID, Level string
}

type Client struct{ HTTP *http.Client }

func (*Client) Create(w Widget) (*Widget, error) { return &w, nil }
func (*Client) Get(string) (*Widget, error)      { return nil, ErrNotFound }
func (*Client) GetOwner(string) (*Grant, error)  { return nil, ErrNotFound }
func (*Client) List() ([]Widget, error)          { return nil, nil }
func (*Client) Update(w Widget) (*Widget, error) { return &w, nil }
func (*Client) Attach(id, other string) error    { return nil }
func (*Client) Delete(string) error              { return nil }

// Post decodes the response into whatever it is given.
func (*Client) Post(body, into any) error { return nil }

// A Patch is filled in through setters, as in generated clients.
type Patch struct{ public *bool }

func NewPatch() *Patch                          { return new(Patch) }
func (p *Patch) SetPublic(public bool)          { p.public = &public }
func (*Client) Apply(id string, p *Patch) error { return nil }

// Kinds is an enumeration in the style of some generated clients.
var Kinds = struct{ Small, Large string }{"small", "large"}

type Licence struct {
	Grant
	Holder             string
	Seats, SeatToRenew int
	Forced             bool
}

func (*Client) License(l Licence) (*Licence, error) { return &l, nil }
