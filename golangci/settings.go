package golangci

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/golangci/plugin-module-register/register"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/suite"
)

// configure sets, for each setting, the suite's flag of the same name.
func configure(s *suite.Suite, raw any) error {
	settings, err := register.DecodeSettings[map[string]any](raw)
	if err != nil {
		return err
	}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	s.Register(flags)
	// golangci-lint hands over the keys in lower case.
	byKey := map[string]*flag.Flag{}
	flags.VisitAll(func(f *flag.Flag) { byKey[strings.ToLower(f.Name)] = f })
	return set(byKey, "", settings)
}

func set(flags map[string]*flag.Flag, prefix string, settings map[string]any) error {
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		key := prefix + strings.ToLower(name)
		var err error
		if options, nested := settings[name].(map[string]any); nested {
			err = set(flags, key+".", options)
		} else {
			err = setOne(flags, key, settings[name])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func setOne(flags map[string]*flag.Flag, key string, value any) error {
	f := flags[key]
	if f == nil {
		if nearest := spelling.Nearest(key, slices.Sorted(maps.Keys(flags))); nearest != "" {
			return fmt.Errorf("there is no setting %q; did you mean %q?", key, flags[nearest].Name)
		}
		return fmt.Errorf("there is no setting %q; there are audit, checks, terraform, and tfproviderlint's flags", key)
	}
	text, err := flagValue(value)
	if err == nil {
		err = f.Value.Set(text)
	}
	if err != nil {
		return fmt.Errorf("setting %s: %w", f.Name, err)
	}
	return nil
}

// flagValue spells a YAML value as on the command line.
func flagValue(value any) (string, error) {
	switch value := value.(type) {
	case string:
		return value, nil
	case bool:
		return strconv.FormatBool(value), nil
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			var err error
			if items[i], err = flagValue(item); err != nil {
				return "", err
			}
		}
		return strings.Join(items, ","), nil
	case float64:
		return "", errors.New("put the number in quotes, since YAML reads 1.10 as 1.1")
	}
	return "", errors.New("want a string, a list, true or false")
}
