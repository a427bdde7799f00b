package main

import (
	"strings"
	"testing"

	"check/mergeproof"
)

func database(action mergeproof.Action, after mergeproof.Values) mergeproof.Fake {
	var fake mergeproof.Fake
	fake.Add(mergeproof.FakeChange{
		Change: mergeproof.Change{Action: action, Address: "aws_db_instance.a", ResourceType: "aws_db_instance"},
		Before: mergeproof.ParseValues(`{"deletion_protection": true}`),
		After:  after,
	})
	return fake
}

func TestRun(t *testing.T) {
	gone := mergeproof.ParseValues(`null`)
	on := mergeproof.ParseValues(`{"deletion_protection": true}`)
	off := mergeproof.ParseValues(`{"deletion_protection": false}`)
	var otherType mergeproof.Fake
	otherType.Add(mergeproof.FakeChange{Change: mergeproof.Change{Action: mergeproof.Delete, ResourceType: "random_id"}})

	cases := []struct {
		name string
		plan mergeproof.Fake
		want string
	}{
		{"a delete", database(mergeproof.Delete, gone), "fail protected aws_db_instance.a"},
		{"a delete of another type", otherType, ""},
		{"protection switched off", database(mergeproof.Update, off), "fail protection-off aws_db_instance.a"},
		{"unknown protection", database(mergeproof.Update, on.UnknownAt("deletion_protection")), "unproven hidden-value aws_db_instance.a"},
		{"masked protection", database(mergeproof.Update, on.MaskedAt("deletion_protection")), "unproven hidden-value aws_db_instance.a"},
		{"another hidden value", database(mergeproof.Update, on.UnknownAt("port")), ""},
		{"an unknown action", database(mergeproof.UnknownAction, on), "unproven unknown-action aws_db_instance.a"},
		{"an incomplete plan", mergeproof.Fake{Incomplete: true}, "unproven incomplete-plan plan"},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			outcome, err := run(Settings{Types: []string{"aws_db_instance"}}, c.plan)
			if err != nil {
				t.Fatal(err)
			}
			if got := strings.Join(outcome.Brief(), "\n"); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
