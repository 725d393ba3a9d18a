package main

import "testing"

// checkDiagnosis gives the real output to diagnose, which must name the faulty line first, among all the bad resources.
func (w *workspace) checkDiagnosis(t *testing.T) {
	if w.harm != "" {
		return // the output does not show the fault
	}
	const log = "output.txt"
	if err := w.write(log, []byte(w.printed)); err != nil {
		t.Fatal(err)
	}
	dir, args := w.badSource()
	found := must(findingsOf(dir, append([]string{"diagnose", "-log", w.path(log), "-format", "json"}, args...)...))(t)
	if want := w.faultyLine(t); len(found) == 0 || found[0].position() != want {
		t.Errorf("want %s first, but diagnose starts with %+v, for:\n%s", want, found[:min(len(found), 3)], w.printed)
	}
}
