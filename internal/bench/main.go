//go:build unix

// Bench compares tfprovidervet with tfproviderlint on a provider checkout, in one run. It works on a copy.
//
//	go run ./internal/bench DIR
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"text/tabwriter"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: make bench PROVIDER=/path/to/checkout")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(checkout string) (err error) {
	work, err := os.MkdirTemp("", "tfprovidervet-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	provider := filepath.Join(work, "provider")
	if err := os.CopyFS(provider, os.DirFS(checkout)); err != nil {
		return err
	}
	// Built in this module, tfproviderlint gets an x/tools that compiles with this Go.
	for _, args := range [][]string{
		{"build", "-o", work, "./cmd/tfprovidervet", "github.com/bflad/tfproviderlint/cmd/tfproviderlint"},
		{"-C", provider, "mod", "download"},
	} {
		if out, err := exec.Command("go", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("go %v: %w\n%s", args, err, out)
		}
	}
	edited, err := resourceFile(provider)
	if err != nil {
		return err
	}

	newTool := func(caches string, foundStatus int, program string, args ...string) *tool {
		return &tool{filepath.Join(work, program), append(args, "./..."), provider, filepath.Join(work, caches), foundStatus}
	}
	theirs, ours := newTool("theirs", 3, "tfproviderlint", "-test=false"), newTool("ours", 1, "tfprovidervet")
	oursAsTheirs := newTool("checks", 1, "tfprovidervet", "-checks=tfproviderlint", "-test=false")

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprintln(table, "\ttfproviderlint\ttfprovidervet\tCPU\tmemory") // Flush reports a failure
	for _, step := range []string{"cold", "nothing changed", "after an edit"} {
		if step == "after an edit" {
			if err := edit(edited); err != nil {
				return err
			}
		}
		base, err := theirs.measure()
		if err != nil {
			return err
		}
		if err := compare(table, step, base, ours); err != nil {
			return err
		}
		if step == "cold" {
			if err := compare(table, "cold, its checks alone", base, oursAsTheirs); err != nil {
				return err
			}
		}
	}
	_, _ = fmt.Fprintf(table, "\nThe edit was to %s.\n", edited[len(provider)+1:])
	return table.Flush()
}

func compare(table *tabwriter.Writer, step string, base usage, t *tool) error {
	own, err := t.measure()
	if err == nil {
		log.Printf("%s: measured", step)
		_, err = fmt.Fprintf(table, "%s\t%v\t%v\t%.1fx\t%.1fx\n", step, base, own, base.cpu.Seconds()/own.cpu.Seconds(), float64(base.peak)/float64(own.peak))
	}
	return err
}
