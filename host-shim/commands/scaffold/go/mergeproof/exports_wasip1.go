package mergeproof

import (
	"fmt"
	"maps"
	"slices"
	"unsafe"
)

type wireInput struct {
	name wireString
	need Need
}

type wireDescription struct {
	name, version, documentation wireString
	evidence                     wireList[wireInput]
}

type wireLocation struct {
	file wireString
	line wireOption[uint32]
}

type wireDetail struct {
	key, value wireString
}

type wireFinding struct {
	code               wireString
	verdict            uint8
	subject, message   wireString
	source             wireOption[wireString]
	location           wireOption[wireLocation]
	risk               wireOption[uint8]
	retryable, warning bool
	details            wireList[wireDetail]
}

type wireOutcome struct {
	examined uint64
	findings wireList[wireFinding]
	gaps     wireList[wireString]
}

type wireProblem struct {
	message wireString
	source  wireOption[wireString]
	path    wireList[wireString]
}

// wireReply is one case of a result. Tag is as wide as the alignment of the result's widest case.
type wireReply[Tag uint32 | uint64, T any] struct {
	isErr Tag
	value T
}

var verdicts = []string{"pass", "pending", "unproven", "fail"}

//go:wasmimport mergeproof:check/declarations@1.1.0 input-kind
func declareInputKind(input, kind string)

//go:wasmimport mergeproof:check/declarations@1.1.0 phase
func declarePhase(phase string)

//go:wasmexport describe
func describe(hasSettings bool, address, length uint32) unsafe.Pointer {
	var err error
	if hasSettings {
		err = exported.validate(liftString(wireString{address, length}))
	}
	arena.Lock()
	defer arena.Unlock()
	if err != nil {
		source := wireOption[wireString]{true, lowerString("settings")}
		return lowerResult(wireReply[uint32, wireProblem]{1, wireProblem{message: lowerString(err.Error()), source: source}})
	}
	description := exported.description
	declarePhase(description.Phase)
	for _, input := range description.Inputs {
		declareInputKind(input.Name, input.Kind)
	}
	return lowerResult(wireReply[uint32, wireDescription]{0, wireDescription{
		name:          lowerString(description.Name),
		version:       lowerString(description.Version),
		documentation: lowerString(description.Documentation),
		evidence:      lowerList(description.Inputs, lowerInput),
	}})
}

//go:wasmexport run
func run(address, length uint32) unsafe.Pointer {
	outcome, err := exported.run(liftString(wireString{address, length}), host{})
	arena.Lock()
	defer arena.Unlock()
	if err != nil {
		return lowerResult(wireReply[uint64, wireProblem]{1, wireProblem{message: lowerString(err.Error())}})
	}
	return lowerResult(wireReply[uint64, wireOutcome]{0, wireOutcome{
		examined: uint64(outcome.Examined),
		findings: lowerList(outcome.Findings, lowerFinding),
		gaps:     lowerList(outcome.Gaps, lowerString),
	}})
}

func lowerInput(input Input) wireInput {
	return wireInput{lowerString(input.Name), input.Need}
}

func lowerFinding(finding Finding) wireFinding {
	verdict := slices.Index(verdicts, finding.Verdict)
	if verdict < 0 {
		panic(fmt.Sprintf("the verdict %q is none of %v", finding.Verdict, verdicts))
	}
	line := wireOption[uint32]{finding.Line > 0, uint32(finding.Line)}
	lowerDetail := func(key string) wireDetail {
		return wireDetail{lowerString(key), lowerString(finding.Details[key])}
	}
	return wireFinding{
		code:      lowerString(finding.Code),
		verdict:   uint8(verdict),
		subject:   lowerString(finding.Subject),
		message:   lowerString(finding.Message),
		source:    wireOption[wireString]{finding.Source != "", lowerString(finding.Source)},
		location:  wireOption[wireLocation]{finding.File != "", wireLocation{lowerString(finding.File), line}},
		retryable: finding.Retryable,
		warning:   finding.Warning,
		details:   lowerList(slices.Sorted(maps.Keys(finding.Details)), lowerDetail),
	}
}
