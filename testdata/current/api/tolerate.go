package api

// Tolerate returns nil for the errors that a caller can live with.
func Tolerate(err error) error {
	if IsNotFound(err) {
		return nil
	}
	return err
}
