import { listChanges } from "mergeproof:check/plans@1.0.0";

const HARMFUL = ["delete", "replace", "unknown"];

export function describe(settings) {
  if (settings !== undefined) {
    const { types, ...others } = JSON.parse(settings);
    if (!Array.isArray(types) || Object.keys(others).length > 0) {
      throw { message: "the one setting is `types`, a list", source: "settings", path: [] };
    }
  }
  const documentation = "Fails a plan that destroys a resource of a protected type.";
  return { name: "{{name}}", version: "0.1.0", documentation, evidence: [{ name: "plan", need: "required" }] };
}

export function run(settings) {
  const { types } = JSON.parse(settings);
  const changes = listChanges("plan", "changes");
  const findings = changes
    .filter((change) => HARMFUL.includes(change.action) && types.includes(change.resourceType))
    .map((change) => ({
      code: "protected",
      verdict: "fail",
      subject: change.address,
      message: "is of a protected type, and would be destroyed",
      retryable: false,
      warning: false,
      details: [],
    }));
  return { examined: BigInt(changes.length), findings, gaps: [] };
}
