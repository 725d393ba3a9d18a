package provider

import (
	"strings"
	"sync"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
)

// A Phase is the moment at which Terraform calls a callback.
type Phase uint8

// The phases.
const (
	Validate Phase = iota
	Configure
	Plan // CustomizeDiff, ModifyPlan and plan modifiers
	Create
	Read // also an ephemeral resource's Open, an action's Invoke and a list resource's List
	Update
	Delete
	Import
	Upgrade
	Compare // a set's hash function, or a DiffSuppressFunc
)

var phaseNames = [...]string{
	"validation", "Configure", "planning", "Create", "Read", "Update", "Delete", "import", "a state upgrade", "comparison",
}

func (p Phase) String() string { return phaseNames[p] }

// A Callback is what one of a resource's functions does, through all the helpers that it calls.
// Its lists are in the order in which the code was followed.
type Callback struct {
	Resource *Resource
	Phase    Phase
	Site     *Site
	// Subject is the attribute that a validator, a plan modifier or a hash function is attached to.
	Subject *Attribute
	// OnlyUpdates says that it plans no create, as with the function that RequiresReplaceIf is given.
	OnlyUpdates bool

	Accesses  []*Access
	Writes    []*Write
	Saves     []*Save
	IDWrites  []*IDWrite
	PlanEdits []*PlanEdit
	Uses      []*Use
	Bindings  []*Binding
	Calls     []*Call
	Failures  []*Failure
	Returns   []*Return

	// Anywhere is the guard of the whole callback: it allows what any return allows.
	Anywhere Guard
	// Conditions lists all that the callback tests, and InputConditions those that ask about an attribute directly, which is cheaper.
	Conditions, InputConditions func() []*Condition
	// ReadGap and WriteGap are set if the callback may read or write more than is listed.
	ReadGap, WriteGap *Gap

	indexOnce, sentOnce, readsOnce sync.Once
	readsOf                        map[*Attribute][]*Access
	sentIn, sentWhole              map[*Attribute]*Call
	writesOf                       map[*Attribute][]*Write
}

// A Step is a moment in a callback.
type Step struct {
	Site  *Site
	Guard Guard
	// Index grows in the order in which the code was followed.
	Index int
}

// An Access is a use of an attribute's name, or of its value.
type Access struct {
	Step
	Kind AccessKind
	// Method is the function of the SDK, or empty for a map key or a field.
	Method string
	// Key is the name or the path as written, with * for what is not constant.
	Key   string
	Input Input
	// Whole says that the value goes, with all its parts, where they cannot be told apart.
	Whole bool
	// Missing is set, and Input is not, if the schema lacks the key.
	Missing *Missing
	// Returned says that the callback can return the call's error. It is known for plan edits, and for a Set or a GetAttribute of a missing key.
	Returned bool
	// Unchecked says that nothing looks at the error of the Plugin SDK's Set.
	Unchecked bool
}

// An AccessKind says what an [Access] does with its key.
type AccessKind uint8

// The kinds of access.
const (
	Reads AccessKind = iota
	TestsChange
	Sets
	Plans    // edits the plan
	Mentions // names it in a path expression or a diagnostic
	Scans    // lists the changed keys under a prefix
)

// A Missing is a name that an object lacks.
type Missing struct {
	Name string
	In   *Attribute
	// Written is where the name is spelt out, which may be in a caller of the helper that uses it.
	Written *Site
	// Optional says that the map which is set has this key only on some paths.
	Optional bool
	// Uncertain says that the name is one of several, and that the way to each is not known.
	Uncertain bool
	// Asserted says that the nil which it gives goes into an assertion that panics.
	Asserted bool
	// Given is what the Plugin SDK's Set is given for it, or nil.
	Given *Value

	search  sync.Once
	nearest *Attribute
}

// Nearest returns the attribute whose name is most like the missing one, or nil if none is close.
func (m *Missing) Nearest() *Attribute {
	m.search.Do(func() { m.nearest = m.In.Innermost().Field(spelling.Nearest(m.Name, m.In.Names())) })
	return m.nearest
}

// Path returns the path that the name would have.
func (m *Missing) Path() string { return strings.Trim(m.In.Path+"."+m.Name, ".") }

// A Write is one value that an attribute can be given. A nested value gives a write at each level.
type Write struct {
	Step
	Attribute *Attribute
	Value     *Value
	// Null and Unknown are about the value itself. For a value that passes an input on, see [Callback.CanBeNull].
	Null, Unknown Flag
	// Exact is false if the guard lacks some of the conditions for this value.
	Exact bool
	// Itemised says that the value is an object, and that each field that it has is a write of its own.
	Itemised bool
	Order    *Order
	// GoType is the dynamic type of what the Plugin SDK is handed, if it is known.
	GoType *GoType
	// Declared is the type that a framework value was built with, if it is known.
	Declared *Attribute
	// Untyped says that the value is the zero List, Set, Map or Object of the framework.
	Untyped bool
	// Save is the framework call that the write is part of.
	Save *Save
}

// An Order says what decided the order of a list.
type Order struct {
	Kind OrderKind
	Site *Site
}

// An OrderKind is a source of order.
type OrderKind uint8

// The sources of order.
const (
	OtherOrder OrderKind = iota
	MapOrder             // ranging over a Go map
	ResponseOrder
	InputOrder // the configuration, the plan or the state
	SortedOrder
)

// A Save is a call that replaces the framework's state or plan, or a part of it.
type Save struct {
	Step
	Whole   bool
	Removes bool
	// Lost says that it went into the request, which nobody looks at again.
	Lost bool
}

// An IDWrite is a call of SetId.
type IDWrite struct {
	Step
	Value *Value
	Empty Flag
}

// A PlanEdit is a call of Clear, SetNew, SetNewComputed or ForceNew.
type PlanEdit struct {
	*Access
	// Nested says that the key has a dot in it, and Indexed that it ends in an index, a count or a map key.
	Nested, Indexed bool
	Value           *Value // for SetNew
}

// A Use is an operation that needs an input to be there, or to be known.
type Use struct {
	Step
	Kind  UseKind
	Input Input
	// Operation is the function that is called, or the Go type that the value goes into.
	Operation string
	// Layout is the one that a time is parsed with, if it is known.
	Layout string
	// FailsOnNull and FailsOnUnknown say which of the two it cannot handle.
	FailsOnNull, FailsOnUnknown bool
	// Tolerated says that the code takes the failure as its cue to skip something, and Terraform never hears of it.
	Tolerated bool
	// Followed says that the pointer which a parser returns is followed.
	Followed bool
	// Field is the struct field that the value is decoded into, if there is one.
	Field *Site
	// Asserted is the type in a type assertion, and CommaOk says that it has a second result.
	Asserted *GoType
	CommaOk  bool
}

// A UseKind classifies a [Use].
type UseKind uint8

// The kinds of use.
const (
	Decodes      UseKind = iota // the framework converts it to a Go type
	Dereferences                // the pointer that it was decoded to is followed
	Inspects                    // a cty accessor is called
	Asserts                     // a type assertion
	Parses                      // its text is parsed
	LooksUp                     // it is a map key
	PointsTo                    // a pointer to its value goes to the API
	Indexes                     // an element at a constant position is taken
	Misasserts                  // a value made from it, of the Go type in Operation, fails a type assertion
)

// A Call is a call of the remote API, or a wait for it.
type Call struct {
	Step
	Name  string
	Waits bool
	// Sent are the values in its arguments that come from attributes.
	Sent []Sent
	// SendsID says that one of its arguments comes from the id.
	SendsID bool
	// Needs are the earlier calls from whose responses its arguments take a field.
	Needs []*Call
	// UsedOnError is a use of the pointer that it returns, just after its error was found.
	UsedOnError *Site
	// Followed is the first use of that pointer.
	Followed *Step
}

// A Sent is a value in a request, and the conditions under which it is there.
type Sent struct {
	*Value
	Guard Guard
	// Optional says that the request can tell its absence from its zero value.
	Optional bool
}

// A Failure is an error or an error diagnostic that the provider makes.
type Failure struct {
	Step
	// Reported says that it can reach Terraform, or code that is not followed.
	Reported bool
	// Discarded says that it is the result of a call that stands alone as a statement.
	Discarded bool
	// HandedOn says that the function which makes it passes it to its caller, on some path.
	HandedOn bool
	// UsedAfter is a later use of the pointer that came with the error which it reports.
	UsedAfter *Site
	// ReadAfter says that a getter is called on that pointer, which bears a nil.
	ReadAfter bool
	// MayStop says that HasError, or code that is not followed, gets to see it before such a use, which then proves nothing.
	MayStop bool
}

// A Return is one way in which a callback can end.
type Return struct {
	Step
	Fails Flag
	Exact bool
	// ID is the last call of SetId on the way, and Save the last call that saved state. Either can be nil.
	ID   *IDWrite
	Save *Save
}
