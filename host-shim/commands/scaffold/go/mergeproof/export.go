package mergeproof

import (
	"encoding/json"
	"strings"
)

// exported is the check that the component's two functions run.
var exported struct {
	description Description
	validate    func(settings string) error
	run         func(settings string, evidence Evidence) (Outcome, error)
}

// Export makes a check the component's own. Call it from an init function.
//
// A policy's `with` is read into S, and a key that S lacks is refused. An error from validate or
// from run gives the verdict `error`.
func Export[S any](description Description, validate func(S) error, run func(S, Evidence) (Outcome, error)) {
	exported.description = description
	exported.validate = func(text string) error {
		settings, err := parseSettings[S](text)
		if err != nil {
			return err
		}
		return validate(settings)
	}
	exported.run = func(text string, evidence Evidence) (Outcome, error) {
		settings, err := parseSettings[S](text)
		if err != nil {
			return Outcome{}, err
		}
		return run(settings, evidence)
	}
}

func parseSettings[S any](text string) (S, error) {
	var settings S
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&settings)
	return settings, err
}
