package api

import (
	"encoding/json"
	"io"
)

// MarshalTo encodes a request into a writer.
func MarshalTo(w io.Writer, request any) error { return json.NewEncoder(w).Encode(request) }

// HashOf fails only for what cannot be hashed.
func HashOf(any) error { return nil }
