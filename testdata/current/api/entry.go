package api

// An Entry has getters that bear a nil, as in generated clients.
type Entry struct{ id string }

func (e *Entry) GetID() string {
	if e == nil {
		return ""
	}
	return e.id
}
