package mergeproof

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// The reasons why a check cannot see a value.
var (
	ErrUnknown = errors.New("the value is unknown")
	ErrMasked  = errors.New("the value is masked")
)

// Path is the way to a value: a string for each key of a map, and an int for each position in a list.
type Path []any

func (p Path) isWithin(outer Path) bool {
	return len(outer) <= len(p) && slices.Equal(p[:len(outer)], outer)
}

// Values is a JSON value, with the places where it is unknown or masked. Its text never decides
// what is hidden.
type Values struct {
	json    any
	unknown []Path
	masked  []Path
}

// ParseValues makes values with nothing hidden. It panics if the text is not JSON.
func ParseValues(text string) Values {
	var values Values
	if err := json.Unmarshal([]byte(text), &values.json); err != nil {
		panic(err)
	}
	return values
}

// UnknownAt gives a copy that is unknown at a path, for tests.
func (v Values) UnknownAt(path ...any) Values {
	v.unknown = append(slices.Clone(v.unknown), path)
	return v
}

// MaskedAt gives a copy that is masked at a path, for tests.
func (v Values) MaskedAt(path ...any) Values {
	v.masked = append(slices.Clone(v.masked), path)
	return v
}

// Read gives the value at a path as encoding/json would, or nil if there is none. It gives
// ErrUnknown or ErrMasked if anything at, above or below the path is hidden.
func (v Values) Read(path ...any) (any, error) {
	overlaps := func(place Path) bool { return place.isWithin(path) || Path(path).isWithin(place) }
	if err := v.hiddenBy(overlaps); err != nil {
		return nil, err
	}
	return valueAt(v.json, path), nil
}

// Steps gives the keys of the map, or the positions of the list, at a path. What they lead to may
// be hidden.
func (v Values) Steps(path ...any) ([]any, error) {
	if err := v.hiddenBy(Path(path).isWithin); err != nil {
		return nil, err
	}
	steps := stepsOf(valueAt(v.json, path))
	// A plan leaves an unknown member out of its map.
	for _, place := range v.unknown {
		if place.isWithin(path) && !slices.Contains(steps, place[len(path)]) {
			steps = append(steps, place[len(path)])
		}
	}
	slices.SortFunc(steps, compareSteps)
	return steps, nil
}

func compareSteps(first, second any) int {
	if position, isPosition := first.(int); isPosition {
		return cmp.Compare(position, second.(int))
	}
	return cmp.Compare(first.(string), second.(string))
}

func (v Values) hiddenBy(hides func(Path) bool) error {
	if slices.ContainsFunc(v.unknown, hides) {
		return ErrUnknown
	}
	if slices.ContainsFunc(v.masked, hides) {
		return ErrMasked
	}
	return nil
}

func stepsOf(value any) []any {
	steps := []any{}
	switch value := value.(type) {
	case nil:
	case []any:
		for position := range value {
			steps = append(steps, position)
		}
	case map[string]any:
		for key := range value {
			steps = append(steps, key)
		}
	default:
		panic("only a map or a list has steps")
	}
	return steps
}

func valueAt(value any, path Path) any {
	for _, step := range path {
		members, isMap := value.(map[string]any)
		key, isKey := step.(string)
		items, isList := value.([]any)
		position, isPosition := step.(int)
		switch {
		case value == nil, isList && isPosition && position >= len(items):
			return nil
		case isMap && isKey:
			value = members[key]
		case isList && isPosition && position >= 0:
			value = items[position]
		default:
			// Answering nil would let a rule with a wrong path pass everything.
			panic(fmt.Sprintf("%v does not fit the value at %#v; a map takes a key and a list a position", path, step))
		}
	}
	return value
}
