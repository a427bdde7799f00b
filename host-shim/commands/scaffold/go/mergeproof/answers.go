package mergeproof

import "fmt"

// Description is what a check says about itself.
type Description struct {
	Name          string
	Version       string
	Documentation string
	// Phase is before-merge, before-apply or after-merge.
	Phase  string
	Inputs []Input
}

// Input is evidence that a check reads. Kind is plan, state, objects, intent, data or text.
type Input struct {
	Name string
	Kind string
	Need Need
}

// Need is how much a check needs an input.
type Need uint8

// The needs, in the order of the interface.
const (
	Required Need = iota
	Optional
	OneOf
)

// Outcome is a check's whole answer.
type Outcome struct {
	Examined int
	Findings []Finding
	Gaps     []string
}

// Add adds a finding.
func (o *Outcome) Add(finding *Finding) {
	o.Findings = append(o.Findings, *finding)
}

// Brief gives each finding as "VERDICT CODE SUBJECT", for tests.
func (o Outcome) Brief() []string {
	var lines []string
	for _, finding := range o.Findings {
		lines = append(lines, fmt.Sprintf("%s %s %s", finding.Verdict, finding.Code, finding.Subject))
	}
	return lines
}

// Finding is one thing that a check has to say. Verdict is pass, pending, unproven or fail.
type Finding struct {
	Verdict   string
	Code      string
	Subject   string
	Message   string
	Source    string
	File      string
	Line      int
	Retryable bool
	Warning   bool
	// Details may hold "fix", which reports show as what to do next.
	Details map[string]string
}

// Fail means that the evidence disproves it.
func Fail(code, subject, message string) *Finding {
	return &Finding{Verdict: "fail", Code: code, Subject: subject, Message: message}
}

// Unproven means that the evidence cannot tell, or that a person must act.
func Unproven(code, subject, message string) *Finding {
	return &Finding{Verdict: "unproven", Code: code, Subject: subject, Message: message}
}

// Pending means that waiting can change the answer.
func Pending(code, subject, message string) *Finding {
	return &Finding{Verdict: "pending", Code: code, Subject: subject, Message: message}
}

// Note is only information.
func Note(code, subject, message string) *Finding {
	return &Finding{Verdict: "pass", Code: code, Subject: subject, Message: message}
}

// InPlan says which plan the finding is about, when there are several.
func (f *Finding) InPlan(plan Plan) *Finding {
	f.Source = plan.Label
	return f
}
