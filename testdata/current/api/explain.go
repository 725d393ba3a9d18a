package api

import "fmt"

// Explain adds what the server said to an error.
func Explain(w *Widget, err error) error { return fmt.Errorf("%v: %w", w, err) }

// Complaint makes an error of a response.
func Complaint(w *Widget) error { return fmt.Errorf("refused: %v", w) }
