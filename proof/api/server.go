package api

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Server is the service. Its ids count from 1.
type Server struct {
	mu      sync.Mutex
	widgets map[string]Widget
	made    int
	refused string
}

// NewServer returns a service without widgets.
func NewServer() *Server { return &Server{widgets: map[string]Widget{}} }

// Refuse makes one operation fail with status 503 from now on, or none for "".
func (s *Server) Refuse(operation string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refused = operation
}

// Clear deletes every widget, as someone other than Terraform might.
func (s *Server) Clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.widgets)
}

// Widgets returns what is stored, by id.
func (s *Server) Widgets() map[string]Widget {
	s.mu.Lock()
	defer s.mu.Unlock()
	return maps.Clone(s.widgets)
}

func (s *Server) ServeHTTP(out http.ResponseWriter, request *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	operation := strings.TrimPrefix(request.URL.Path, "/")
	w, exists := s.widgets[request.URL.Query().Get("id")]
	switch {
	case operation == s.refused:
		out.WriteHeader(http.StatusServiceUnavailable)
		return
	case operation != "create" && !exists:
		out.WriteHeader(http.StatusNotFound)
		return
	case operation == "delete":
		delete(s.widgets, w.ID)
	case operation == "create", operation == "update":
		if err := json.NewDecoder(request.Body).Decode(&w); err != nil {
			http.Error(out, err.Error(), http.StatusBadRequest)
			return
		}
		if operation == "create" {
			s.made++
			w.ID = strconv.Itoa(s.made)
		}
		w.complete()
		s.widgets[w.ID] = w
	}
	w.Password = ""
	_ = json.NewEncoder(out).Encode(w) // the client reports a broken response
}

// complete fills in what the service decides.
func (w *Widget) complete() {
	w.Revision++
	w.Image, w.Zone, w.Public = cmp.Or(w.Image, "v2"), cmp.Or(w.Zone, "north"), cmp.Or(w.Public, new(true))
	w.Addresses = []string{"192.0.2." + w.ID}
	w.Members = nil
	for _, id := range slices.Sorted(slices.Values(w.MemberIDs)) {
		w.Members = append(w.Members, Member{ID: id, Role: "user"})
	}
	for i, port := range w.Ports {
		w.Ports[i].URL = fmt.Sprintf("%s:%d", w.Addresses[0], port.Number)
	}
}
