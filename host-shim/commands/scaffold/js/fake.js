// Evidence made by hand, for unit tests. It holds one plan, under the name `plan`.

import { Values } from "./mergeproof.js";

const SECTIONS = ["changes", "unchanged", "drift", "outputs", "invocations"];

/**
 * Each change has an `action`, an `address` and a `resourceType`. It may have `before` and `after`, the lists of paths
 * `unknown` and `masked`, a `section`, an `identity` and `references`.
 */
export function fake(changes, { complete = true, configuration, variables } = {}) {
  const listed = changes.map((change, id) => ({ id, plan: 0, section: "changes", ...change }));
  return {
    plans: (name) => (name === "plan" ? [{ tool: "terraform", complete }] : []),
    changes(name, section = "changes") {
      if (!SECTIONS.includes(section)) {
        throw new Error(`a plan has no section "${section}"; use one of ${SECTIONS.join(", ")}`);
      }
      return listed.filter((change) => name === "plan" && change.section === section);
    },
    before: (change) => new Values(change.before, { masked: change.masked }),
    after: (change) => new Values(change.after, { unknown: change.unknown, masked: change.masked }),
    identity: (change) => ({ mode: "managed", module: "", provider: "", name: "", index: null, ...change.identity }),
    references: (change) => change.references ?? [],
    configuration: () => configuration ?? new Values(null),
    variables: () => variables ?? new Values(null),
  };
}

/** Each finding as `VERDICT CODE SUBJECT`. */
export function brief(outcome) {
  return outcome.findings.map(({ verdict, code, subject }) => `${verdict} ${code} ${subject}`);
}
