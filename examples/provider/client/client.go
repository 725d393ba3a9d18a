// Package client talks to an imaginary gardening service.
package client

import (
	"errors"
	"net/http"
)

// ErrNotFound says that there is no such object.
var ErrNotFound = errors.New("not found")

// A Bed is a patch of ground.
type Bed struct {
	ID, Name string
	Revision int
	Plants   map[string]int
}

// A Sprinkler waters a bed.
type Sprinkler struct{ ID, Note string }

// A Client makes requests.
type Client struct{ HTTP *http.Client }

// SaveBed creates or changes a bed.
func (*Client) SaveBed(bed Bed) (*Bed, error) { return &bed, nil }

// GetBed looks a bed up.
func (*Client) GetBed(string) (*Bed, error) { return nil, ErrNotFound }

// CreateSprinkler installs a sprinkler.
func (*Client) CreateSprinkler(s Sprinkler) (*Sprinkler, error) { return &s, nil }
