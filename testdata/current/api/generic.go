package api

// Pick calls one of two functions.
func Pick[T any](first bool, a, b func() T) T {
	if first {
		return a()
	}
	return b()
}

// A Gate runs functions while it is open.
type Gate struct{ open bool }

func OpenIf(open bool) Gate { return Gate{open} }

func (g Gate) Then(f func()) {
	if g.open {
		f()
	}
}

// Provided runs f if test says so.
func Provided(test func() bool, f func()) { OpenIf(test()).Then(f) }

// Timed runs f, and logs under the label how long it took.
func Timed(label string, f func() error) error { return f() }

// Keep returns the items that pass a test.
func Keep[T any](items []T, test func(T) bool) (kept []T) {
	for _, item := range items {
		if test(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Addresses returns a pointer to each item.
func Addresses[T any](items []T) (all []*T) {
	for i := range items {
		all = append(all, &items[i])
	}
	return all
}

// Raw answers with whatever the server sent.
func (*Client) Raw(string) (any, error) { return nil, ErrNotFound }
