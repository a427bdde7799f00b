// Fails a plan that destroys a resource of a protected type, or switches off its deletion protection.
package main

import (
	"errors"
	"slices"

	"check/mergeproof"
)

// Settings is what a policy gives under `with`. Any other key is refused.
type Settings struct {
	Types []string `json:"types"`
}

var description = mergeproof.Description{
	Name:          "{{name}}",
	Version:       "0.1.0",
	Documentation: "Fails a plan that destroys a resource of a protected type, or switches off its deletion protection.",
	Phase:         "before-merge",
	// The check can read nothing else, and mergeproof refuses a file of another kind.
	Inputs: []mergeproof.Input{{Name: "plan", Kind: "plan", Need: mergeproof.Required}},
}

// A component is a library, so init runs and main does not.
func init() {
	mergeproof.Export(description, validate, run)
}

func main() {}

func validate(settings Settings) error {
	if settings.Types == nil {
		return errors.New("the one setting is `types`, a list of resource types")
	}
	return nil
}

// run judges the evidence. The worst finding is the verdict, and with none the check passes.
func run(settings Settings, evidence mergeproof.Evidence) (mergeproof.Outcome, error) {
	var outcome mergeproof.Outcome
	plans := evidence.Plans("plan")
	for _, change := range evidence.Changes("plan", mergeproof.Changed) {
		outcome.Examined++
		if !slices.Contains(settings.Types, change.ResourceType) {
			continue
		}
		if finding := judge(change, evidence); finding != nil {
			outcome.Add(finding.InPlan(plans[change.Plan]))
		}
	}
	for _, plan := range plans {
		if !plan.Complete {
			outcome.Add(mergeproof.Unproven("incomplete-plan", "plan", "leaves work out").InPlan(plan))
		}
	}
	return outcome, nil
}

func judge(change mergeproof.Change, evidence mergeproof.Evidence) *mergeproof.Finding {
	switch change.Action {
	case mergeproof.Delete, mergeproof.Replace:
		return mergeproof.Fail("protected", change.Address, "is of a protected type, and would be destroyed")
	case mergeproof.Update:
		return judgeUpdate(change, evidence)
	case mergeproof.UnknownAction:
		// An action that mergeproof does not know could be anything.
		return mergeproof.Unproven("unknown-action", change.Address, "may be destroyed")
	}
	return nil
}

func judgeUpdate(change mergeproof.Change, evidence mergeproof.Evidence) *mergeproof.Finding {
	before, beforeErr := evidence.Before(change).Read("deletion_protection")
	after, afterErr := evidence.After(change).Read("deletion_protection")
	wasOff := beforeErr == nil && before != true
	willBeOn := afterErr == nil && after == true
	if wasOff || willBeOn {
		return nil
	}
	// What is unknown or masked could be anything, so it neither passes nor fails.
	if beforeErr != nil || afterErr != nil {
		return mergeproof.Unproven("hidden-value", change.Address, "may lose its deletion protection")
	}
	return mergeproof.Fail("protection-off", change.Address, "would lose its deletion protection")
}
