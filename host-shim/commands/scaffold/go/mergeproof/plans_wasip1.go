package mergeproof

import "unsafe"

type wirePlan struct {
	label     wireOption[wireString]
	tool      wireString
	complete  bool
	resources uint64
}

type wireChange struct {
	id, plan                uint32
	address, resourceType   wireString
	action                  uint8
	steps                   wireList[wireString]
	reason, previousAddress wireOption[wireString]
	imported                bool
	deposed                 wireOption[wireString]
	replacePaths            wireList[wirePath]
}

type wireValues struct {
	before, after   wireString
	unknown, masked wireList[wirePath]
	importID        wireString
}

type wireMasks struct {
	before, after wireList[wirePath]
	importID      bool
}

type wireIdentity struct {
	mode, module, provider, name, index wireString
}

type wireReference struct {
	attribute wirePath
	target    wireString
}

type wireMaskedJSON struct {
	value  wireString
	masked wireList[wirePath]
}

var actions = []Action{NoOp, Read, Create, Update, Delete, Replace, Forget, Invoke, UnknownAction}

//go:wasmimport mergeproof:check/plans@1.1.0 list-plans
func listPlans(name string, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/plans@1.1.0 list-changes
func listChanges(name string, section Section, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/plans@1.1.0 change-values
func changeValues(id uint32, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/plans@1.1.0 change-masks
func changeMasks(id uint32, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/plans@1.1.0 changed-paths
func changedPaths(id uint32, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/plans@1.1.0 change-identity
func changeIdentity(id uint32, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/plans@1.1.0 change-references
func changeReferences(id uint32, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/plans@1.1.0 plan-configuration
func planConfiguration(name string, plan uint32, answer unsafe.Pointer)

//go:wasmimport mergeproof:check/plans@1.1.0 plan-variables
func planVariables(name string, plan uint32, answer unsafe.Pointer)

func (host) Plans(name string) []Plan {
	return askList(func(answer unsafe.Pointer) { listPlans(name, answer) }, liftPlan)
}

func (host) Changes(name string, section Section) []Change {
	return askList(func(answer unsafe.Pointer) { listChanges(name, section, answer) }, liftChange)
}

func (host) Before(change Change) Values {
	values := ask(func(answer unsafe.Pointer) { changeValues(change.id, answer) }, liftBefore)
	values.masked = ask(
		func(answer unsafe.Pointer) { changeMasks(change.id, answer) },
		func(masks wireMasks) []Path { return liftPaths(masks.before) },
	)
	return values
}

func (host) After(change Change) Values {
	values := ask(func(answer unsafe.Pointer) { changeValues(change.id, answer) }, liftAfter)
	values.masked = ask(
		func(answer unsafe.Pointer) { changeMasks(change.id, answer) },
		func(masks wireMasks) []Path { return liftPaths(masks.after) },
	)
	return values
}

func (host) ChangedPaths(change Change) []Path {
	return askList(func(answer unsafe.Pointer) { changedPaths(change.id, answer) }, liftPath)
}

func (host) Identity(change Change) Identity {
	return ask(func(answer unsafe.Pointer) { changeIdentity(change.id, answer) }, liftIdentity)
}

func (host) References(change Change) []Reference {
	return askList(func(answer unsafe.Pointer) { changeReferences(change.id, answer) }, liftReference)
}

func (host) Configuration(name string, plan int) Values {
	return ask(func(answer unsafe.Pointer) { planConfiguration(name, uint32(plan), answer) }, liftMaskedJSON)
}

func (host) Variables(name string, plan int) Values {
	return ask(func(answer unsafe.Pointer) { planVariables(name, uint32(plan), answer) }, liftMaskedJSON)
}

func liftPlan(plan wirePlan) Plan {
	return Plan{Label: liftOptionalString(plan.label), Tool: liftString(plan.tool), Complete: plan.complete}
}

func liftChange(change wireChange) Change {
	return Change{
		id:              change.id,
		Plan:            int(change.plan),
		Address:         liftString(change.address),
		ResourceType:    liftString(change.resourceType),
		Action:          actions[change.action],
		Steps:           liftList(change.steps, liftString),
		Reason:          liftOptionalString(change.reason),
		PreviousAddress: liftOptionalString(change.previousAddress),
		Imported:        change.imported,
		Deposed:         liftOptionalString(change.deposed),
		ReplacePaths:    liftPaths(change.replacePaths),
	}
}

func liftJSON(text wireString) Values {
	return ParseValues(liftString(text))
}

func liftBefore(sent wireValues) Values {
	return liftJSON(sent.before)
}

func liftAfter(sent wireValues) Values {
	values := liftJSON(sent.after)
	values.unknown = liftPaths(sent.unknown)
	return values
}

func liftMaskedJSON(sent wireMaskedJSON) Values {
	values := liftJSON(sent.value)
	values.masked = liftPaths(sent.masked)
	return values
}

func liftIdentity(identity wireIdentity) Identity {
	return Identity{
		Mode:     liftString(identity.mode),
		Module:   liftString(identity.module),
		Provider: liftString(identity.provider),
		Name:     liftString(identity.name),
		Index:    liftJSON(identity.index).json,
	}
}

func liftReference(reference wireReference) Reference {
	return Reference{Attribute: liftPath(reference.attribute), Target: liftString(reference.target)}
}
