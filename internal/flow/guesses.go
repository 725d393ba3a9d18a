package flow

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
)

var (
	addressOf  = regexp.MustCompile(`^(To|Of|Ref|Ptr\w*|\w*Ptr|Pointer|ToPointer|PointerTo|String|Bool|U?[Ii]nt\d*|Float\d+)$`)
	parser     = regexp.MustCompile(`^(Atoi|(Must)?Parse[A-Z]?\w*|New\w+FromValue)$`)
	retries    = regexp.MustCompile(`^Retry`)
	makesError = regexp.MustCompile(`^(New|Errorf|Wrapf?|With(Stack|Messagef?))$`)
	setter     = regexp.MustCompile(`^(Set|With)[A-Z]`)
	getter     = regexp.MustCompile(`^(Get|Is|Has)[A-Z]|^(String|Error|Len)$`)
)

// parsesEmpty recognises the parsers of the standard library that accept "".
func parsesEmpty(c *eval.Call) bool {
	switch c.Pkg {
	case "net/url":
		return c.Name != "ParseRequestURI"
	case "text/template", "html/template", "text/template/parse", "regexp/syntax":
		return c.Name == "Parse"
	case "crypto/x509":
		return c.Name == "ParseCertificates"
	}
	return false
}

// onlyLooks recognises the calls of the standard library that neither keep nor change what they are given.
func onlyLooks(c *eval.Call) bool {
	switch c.Pkg {
	case "fmt":
		return !strings.Contains(c.Name, "can") && !strings.HasPrefix(c.Name, "Fp")
	case "reflect":
		return c.Name == "DeepEqual" || c.Name == "TypeOf"
	case "strings":
		return c.Recv != "Builder"
	case "log", "log/slog", "time", "context", "regexp", "strconv", "math":
		return c.Name != "AfterFunc"
	}
	return false
}

// mayWrite guesses from its shape whether an unknown function stores through its arguments.
// One that returns something other than an error, and is not a method, is taken to compute just that.
func mayWrite(c *eval.Call) bool {
	switch {
	case c.Refusal != "", c.Name == "", c.Result == nil, c.Pkg == "reflect", c.Name == "As":
		return true
	case strings.HasPrefix(c.Name, "Marshal"):
		return c.Recv == "" && c.Result.IsError() // with no other result, it fills the writer that it is given
	case c.Recv != "":
		return returnsError(c) || !getter.MatchString(c.Name)
	}
	return returnsError(c) || len(c.Result.Components()) == 0
}

func returnsError(c *eval.Call) bool {
	if c.Result == nil {
		return false
	}
	results := c.Result.Components()
	if len(results) == 0 {
		return false
	}
	last := results[len(results)-1].Deref()
	return last.IsError() || strings.HasSuffix(last.Name, "Error") || last.Name == "Diagnostics"
}

// isRemote recognises a call of the API: it is made on the client, or on something that the API returned, and can fail.
func (r *Recorder) isRemote(c *eval.Call, reach *eval.Reach) bool {
	if c.Pkg != "" && sdkpath.IsStandard(c.Pkg) && c.Body == nil {
		return (c.Pkg == "net/http" || c.Pkg == "database/sql") && remoteInStandard.MatchString(c.Name)
	}
	if !r.M.Serving || !returnsError(c) {
		return false
	}
	takesContext := slices.ContainsFunc(c.Args, func(arg eval.Value) bool {
		s, ok := arg.(*eval.Symbol)
		return ok && s.Type != nil && s.Type.ID == contextType.ID
	})
	onResponse := reach.Marks&Remote != 0 && (takesContext || c.Recv != "" && !codec.MatchString(c.Name))
	return reach.Marks&Client != 0 || onResponse
}

var (
	remoteInStandard = regexp.MustCompile(`^(Do|Get|Head|Post|PostForm|(Query|QueryRow|Exec)(Context)?)$`)
	codec            = regexp.MustCompile(`(?i)marshal|decode|encode|parse|^(As|To|From)[A-Z]`)
)
