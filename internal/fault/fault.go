// Package fault words the analyzer's own panics.
package fault

import (
	"fmt"
	"path"
	"runtime"
	"strings"
)

// Describe must be called by the deferred function that recovered cause. It adds the one line of the analyzer that a bug report needs.
func Describe(cause any) string {
	pcs := make([]uintptr, 16)
	frames := runtime.CallersFrames(pcs[:runtime.Callers(3, pcs)]) // from the deferred function's caller on
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if !strings.HasPrefix(frame.Function, "runtime.") {
			return fmt.Sprintf("%v (in %s:%d)", cause, path.Base(frame.File), frame.Line)
		}
	}
	return fmt.Sprint(cause)
}
