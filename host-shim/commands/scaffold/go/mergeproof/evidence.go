// Package mergeproof is what a check reads and answers. wit/check.wit documents each field.
package mergeproof

// Evidence is what a check can read. A name is that of an input, and a plan is a position in Plans.
// Text that is absent is empty.
type Evidence interface {
	Has(name string) bool
	Commit() string
	Stack() string

	Plans(name string) []Plan
	Changes(name string, section Section) []Change
	Before(change Change) Values
	After(change Change) Values
	ChangedPaths(change Change) []Path
	Identity(change Change) Identity
	References(change Change) []Reference
	Configuration(name string, plan int) Values
	Variables(name string, plan int) Values

	Objects(name string) []Object
	Content(object Object) Values
	Documents(name string) []Document

	// IsAncestor says whether descendant is, or contains, ancestor. An error says why the
	// repository cannot tell.
	IsAncestor(ancestor, descendant string) (bool, error)
}

// Plan is one plan of an input, which holds several when it comes from Terragrunt or a monorepo.
type Plan struct {
	Label    string
	Tool     string
	Complete bool
}

// Action is what a plan does to a resource.
type Action string

// The actions. UnknownAction is one that mergeproof does not know, and is never harmless.
const (
	NoOp          Action = "no-op"
	Read          Action = "read"
	Create        Action = "create"
	Update        Action = "update"
	Delete        Action = "delete"
	Replace       Action = "replace"
	Forget        Action = "forget"
	Invoke        Action = "invoke"
	UnknownAction Action = "unknown"
)

// Section is a part of a plan.
type Section uint32

// The sections, in the order of the interface.
const (
	Changed Section = iota
	Unchanged
	Drift
	Outputs
	Invocations
)

// Change is one entry of a section.
type Change struct {
	Plan            int
	Address         string
	ResourceType    string
	Action          Action
	Steps           []string
	Reason          string
	PreviousAddress string
	Imported        bool
	Deposed         string
	ReplacePaths    []Path

	id uint32
}

// Identity holds the parts of a change's address. Index is a float64, a string or nil.
type Identity struct {
	Mode     string
	Module   string
	Provider string
	Name     string
	Index    any
}

// Reference is an attribute whose expression names another resource.
type Reference struct {
	Attribute Path
	Target    string
}

// Object is a Kubernetes object.
type Object struct {
	APIVersion string
	Kind       string
	Namespace  string
	Name       string

	id uint32
}

// Document is any other file.
type Document struct {
	Label string
	Text  string
	// HasMasked says whether any part of the file is masked.
	HasMasked bool
	// Values has one member for each JSON or YAML document in the file, unless Err says why it is neither.
	Values []Values
	Err    error
}
