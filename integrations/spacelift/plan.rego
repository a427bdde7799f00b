# This plan policy turns the report that the after_plan hook wrote into Spacelift's decision.
package spacelift

import rego.v1

# main.tf sets these two from its variables.
hold_failures := false

warn_on_proposed_runs := true

report := input.third_party_metadata.custom.mergeproof

# If the report is missing, none of the other rules applies, so without this one the run would pass.
deny contains "mergeproof: there is no report for this run; see the after_plan hook's log" if not is_current

is_current if {
	report.version == 1
	report.run_id == input.spacelift.run.id
}

# A warning makes a tracked run wait for a person. It does not stop any other type of run, so those
# are denied instead.
is_held if {
	report.verdict in {"pending", "unproven"}
	input.spacelift.run.type == "TRACKED"
}

# The proposed run then only warns, so that its pull request can be merged and reach that person.
is_held if {
	hold_failures
	report.verdict in {"pending", "unproven", "fail"}
	input.spacelift.run.type in {"TRACKED", "PROPOSED"}
}

has_passed if report.verdict == "pass"

deny contains reason if {
	is_current
	not has_passed
	not is_held
	some reason in reasons
}

warn contains reason if {
	is_current
	is_held
	some reason in reasons
}

# What does not block is always a flag, which holds nothing up. It is a warning too wherever that
# holds up nothing more.
flag contains remark if {
	is_current
	some remark in remarks
}

warn contains remark if {
	is_current
	may_warn
	some remark in remarks
}

may_warn if is_held

may_warn if {
	warn_on_proposed_runs
	input.spacelift.run.type == "PROPOSED"
}

may_warn if {
	input.spacelift.run.type == "TRACKED"
	input.spacelift.stack.autodeploy == false
}

remarks contains describe(check, finding) if {
	some check in report.checks
	some finding in check.findings
	finding.verdict != "pass"
	not blocks(check, finding)
}

remarks contains sprintf("%s; waived: %s", [describe(check, finding), finding.waiver.reason]) if {
	some check in report.checks
	some finding in check.findings
}

reasons contains sprintf("mergeproof: %v", [object.get(report, "verdict", "no verdict")])

reasons contains sprintf("mergeproof: %s", [report.message])

reasons contains sprintf("%s: %s", [check.id, check.message]) if some check in report.checks

reasons contains describe(check, finding) if {
	some check in report.checks
	some finding in check.findings
	blocks(check, finding)
}

blocks(check, finding) if {
	finding.verdict != "pass"
	check.level == "block"
	object.get(finding, "level", "block") == "block"
}

describe(check, finding) := sprintf("%s: %s: %s", [check.id, finding.subject, finding.message])
