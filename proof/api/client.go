package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
)

// AddressVariable names the environment variable that holds the service's URL.
const AddressVariable = "WIDGET_API"

// ErrNotFound says that there is no such widget.
var ErrNotFound = errors.New("no such widget")

// A Client makes requests.
type Client struct{ address string }

// NewClient returns a client for the service that the environment names.
func NewClient() *Client { return &Client{os.Getenv(AddressVariable)} }

// Create makes a widget.
func (c *Client) Create(ctx context.Context, w Widget) (*Widget, error) {
	return c.call(ctx, "create", w)
}

// Get looks a widget up.
func (c *Client) Get(ctx context.Context, id string) (*Widget, error) {
	return c.call(ctx, "get", Widget{ID: id})
}

// Update changes the widget that has w's id.
func (c *Client) Update(ctx context.Context, w Widget) (*Widget, error) {
	return c.call(ctx, "update", w)
}

// Start switches a widget on.
func (c *Client) Start(ctx context.Context, id string) error {
	_, err := c.call(ctx, "start", Widget{ID: id})
	return err
}

// Delete removes a widget.
func (c *Client) Delete(ctx context.Context, id string) error {
	_, err := c.call(ctx, "delete", Widget{ID: id})
	return err
}

func (c *Client) call(ctx context.Context, operation string, w Widget) (*Widget, error) {
	body, err := json.Marshal(w)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.address+"/"+operation+"?id="+w.ID, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }() // it is only read
	switch response.StatusCode {
	case http.StatusOK:
		var result Widget
		return &result, json.NewDecoder(response.Body).Decode(&result)
	case http.StatusNotFound:
		return nil, ErrNotFound
	}
	return nil, fmt.Errorf("%s: %s", operation, response.Status)
}
