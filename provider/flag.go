package provider

// A Flag is a boolean that the source may leave open.
type Flag uint8

// The three flags.
const (
	Unknown Flag = iota
	Yes
	No
)

// FlagOf converts a known boolean.
func FlagOf(b bool) Flag {
	if b {
		return Yes
	}
	return No
}

// Not negates a flag.
func (f Flag) Not() Flag {
	if f == Unknown {
		return Unknown
	}
	return FlagOf(f == No)
}

// Or is Yes if either flag is, and No if both are.
func (f Flag) Or(g Flag) Flag {
	switch {
	case f == Yes || g == Yes:
		return Yes
	case f == No && g == No:
		return No
	}
	return Unknown
}

// And is No if either flag is, and Yes if both are.
func (f Flag) And(g Flag) Flag { return f.Not().Or(g.Not()).Not() }
