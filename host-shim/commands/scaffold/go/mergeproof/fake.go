package mergeproof

// Fake is evidence made by hand, for unit tests. It holds one plan, under the name "plan".
type Fake struct {
	// Evidence answers the questions that a Fake does not, such as those about objects. While it
	// is nil, they panic.
	Evidence
	Incomplete        bool
	PlanConfiguration Values
	PlanVariables     Values

	changes []FakeChange
}

// FakeChange is a change, with what mergeproof would tell about it.
type FakeChange struct {
	Change     Change
	Section    Section
	Before     Values
	After      Values
	Identity   Identity
	References []Reference
}

// Add adds a change to the plan.
func (f *Fake) Add(change FakeChange) {
	change.Change.id = uint32(len(f.changes))
	f.changes = append(f.changes, change)
}

func (f Fake) Plans(name string) []Plan {
	if name != "plan" {
		return nil
	}
	return []Plan{{Tool: "terraform", Complete: !f.Incomplete}}
}

func (f Fake) Changes(name string, section Section) []Change {
	var changes []Change
	for _, fake := range f.changes {
		if name == "plan" && fake.Section == section {
			changes = append(changes, fake.Change)
		}
	}
	return changes
}

func (f Fake) Before(change Change) Values          { return f.changes[change.id].Before }
func (f Fake) After(change Change) Values           { return f.changes[change.id].After }
func (f Fake) Identity(change Change) Identity      { return f.changes[change.id].Identity }
func (f Fake) References(change Change) []Reference { return f.changes[change.id].References }
func (f Fake) Configuration(string, int) Values     { return f.PlanConfiguration }
func (f Fake) Variables(string, int) Values         { return f.PlanVariables }
