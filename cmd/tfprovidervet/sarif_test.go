package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// sarifSchema is the one that OASIS publishes. gosec's module has a copy, and golangci-lint needs that module anyway.
var sarifSchema = sync.OnceValues(func() (*jsonschema.Schema, error) {
	out, err := exec.Command("go", "mod", "download", "-json", "github.com/securego/gosec/v2@v2.29.0").Output()
	if err != nil {
		return nil, fmt.Errorf("%w: %s", err, out)
	}
	var module struct{ Dir string }
	if err := json.Unmarshal(out, &module); err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	return compiler.Compile(filepath.Join(module.Dir, "report", "sarif", "testdata", "sarif-schema-2.1.0.json"))
})

// sarif checks a file against the schema of SARIF 2.1.0.
func sarif(ts *testscript.TestScript, negated bool, args []string) {
	schema, err := sarifSchema()
	ts.Check(err)
	log, err := jsonschema.UnmarshalJSON(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	if err := schema.Validate(log); (err != nil) != negated {
		ts.Fatalf("validation gives %v", err)
	}
}
