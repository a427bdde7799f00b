package main

deny contains sprintf("%s would be deleted", [resource.address]) if {
	some resource in input.resource_changes
	"delete" in resource.change.actions
}
