// Fails a plan that destroys a resource of a protected type, or switches off its deletion protection.

import { finding, SettingsError } from "./mergeproof.js";

export const description = {
  name: "{{name}}",
  version: "0.1.0",
  documentation: "Fails a plan that destroys a resource of a protected type, or switches off its deletion protection.",
  phase: "before-merge",
  // The check can read nothing else, and mergeproof refuses a file of another kind.
  inputs: [{ name: "plan", kind: "plan", need: "required" }],
};

/** Refuses a policy's `with` unless all of it is understood. */
export function validate(settings) {
  const { types, ...others } = settings;
  const isListOfNames = Array.isArray(types) && types.every((name) => typeof name === "string");
  if (!isListOfNames || Object.keys(others).length > 0) {
    throw new SettingsError("the one setting is `types`, a list of resource types");
  }
}

/** Judges the evidence. The worst finding is the verdict, and with none the check passes. */
export function run(settings, evidence) {
  const plans = evidence.plans("plan");
  const changes = evidence.changes("plan");
  const findings = [];
  for (const change of changes) {
    if (!settings.types.includes(change.resourceType)) {
      continue;
    }
    const found = judge(change, evidence);
    if (found) {
      findings.push({ ...found, source: plans[change.plan].label });
    }
  }
  for (const plan of plans) {
    if (!plan.complete) {
      const found = finding("unproven", "incomplete-plan", "plan", "leaves work out");
      findings.push({ ...found, source: plan.label });
    }
  }
  return { examined: changes.length, findings, gaps: [] };
}

function judge(change, evidence) {
  switch (change.action) {
    case "delete":
    case "replace":
      return finding("fail", "protected", change.address, "is of a protected type, and would be destroyed");
    case "update":
      return judgeUpdate(change, evidence);
    case "unknown":
      // An action that mergeproof does not know could be anything.
      return finding("unproven", "unknown-action", change.address, "may be destroyed");
    default:
      return null;
  }
}

function judgeUpdate(change, evidence) {
  const before = evidence.before(change);
  const after = evidence.after(change);
  const key = "deletion_protection";
  const wasOff = !before.hidden(key) && before.read(key) !== true;
  const willBeOn = !after.hidden(key) && after.read(key) === true;
  if (wasOff || willBeOn) {
    return null;
  }
  // What is hidden could be anything, so it neither passes nor fails.
  if (before.hidden(key) || after.hidden(key)) {
    return finding("unproven", "hidden-value", change.address, "may lose its deletion protection");
  }
  return finding("fail", "protection-off", change.address, "would lose its deletion protection");
}
