package problem

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// Describe says in one sentence what happened to an attribute, which may be "". It shows no value from the log.
func (p *Problem) Describe(attribute string) string {
	subject := "a value"
	if attribute != "" {
		subject = strconv.Quote(attribute)
	}
	sentence := p.event(subject)
	if p.Tolerated {
		sentence += ", which Terraform tolerates of the Plugin SDK"
	}
	return sentence + "."
}

func (p *Problem) event(subject string) string {
	inRefresh := slices.Equal(p.Phases, []provider.Phase{provider.Read})
	switch p.Kind {
	case InconsistentResult:
		return fmt.Sprintf("The apply returned %s %s", subject, p.departure("planned"))
	case ObjectLost:
		if inRefresh {
			return "The refresh dropped the object from the state"
		}
		return "The apply reported success and returned no object"
	case InconsistentPlan:
		if p.Change == ActionChanged {
			return "The plan that is made again during the apply chose another action than the first"
		}
		return fmt.Sprintf("The plan that is made again during the apply has %s %s", subject, p.departure("first planned"))
	case InvalidPlan:
		return fmt.Sprintf("The provider planned %s %s", subject, p.departure("configured"))
	case LeftUnknown:
		if inRefresh {
			return fmt.Sprintf("Read left %s unknown", subject)
		}
		return fmt.Sprintf("The apply left %s unknown", subject)
	case Conversion:
		return p.conversion(subject)
	case BadPlanEdit:
		return fmt.Sprintf("The Plugin SDK refused %s for %s during the plan", p.Method, subject)
	case BadKey:
		return fmt.Sprintf("The provider used the name %s, which its schema does not have there", subject)
	case BadValue:
		return fmt.Sprintf("The Plugin SDK's Set refused what it was given for %s", subject)
	case Panic:
		if cause := p.Cause(); cause != "" {
			return "The provider panicked: " + cause
		}
		return "The provider crashed, or was stopped"
	case PlanNotEmpty:
		return p.pendingChange(subject)
	case LateOutput:
		return "The plan changes only an output, so the last apply gave it an old value"
	}
	return "The run stopped with an error that is not one of Terraform's checks of a provider"
}

func (p *Problem) conversion(subject string) string {
	goType := cmp.Or(p.GoType, "its Go type")
	switch {
	case p.Absence != "":
		return fmt.Sprintf("The framework could not decode %s that is %s into %s", subject, p.Absence, goType)
	case len(p.Names) > 0:
		return fmt.Sprintf("The schema and %s disagree about the field %q", cmp.Or(p.GoType, "the provider's value"), p.Names[0])
	}
	return fmt.Sprintf("The framework could not convert %s between the schema's type and %s", subject, goType)
}

func (p *Problem) pendingChange(subject string) string {
	action := "The plan is not empty"
	if p.Replaces {
		action = "The plan replaces the resource"
	}
	switch {
	case len(p.Path) == 0:
		return action + ", and the text does not show which attribute changes"
	case p.Change == BecameUnknown:
		return fmt.Sprintf("%s, because %s is planned as unknown", action, subject)
	}
	return fmt.Sprintf("%s, because the state has %s %s", action, subject, p.departure("configured"))
}

// departure words the change. Source is "planned" or "configured".
func (p *Problem) departure(source string) string {
	if p.Change == Normalised {
		return fmt.Sprintf("normalised, differing from what was %s only in %s", source, p.Spelling)
	}
	return fmt.Sprintf(cmp.Or(departures[p.Change], "other than it was %s"), source)
}

var departures = map[Change]string{
	Reordered:      "reordered, with the same elements as were %s",
	NullToEmpty:    "as empty or zero, where null was %s",
	Defaulted:      "defaulted to a value, where none was %s",
	EmptyToNull:    "as null, where empty or zero was %s",
	Dropped:        "without the value that was %s",
	Grew:           "with more elements than were %s",
	Shrank:         "with fewer elements than were %s",
	ElementDiffers: "with an element that is none of those %s",
	BecameUnknown:  "as known where unknown was %s, or the reverse",
}
