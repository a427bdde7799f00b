// Connects `check.js` to mergeproof. Only this file needs the sandbox's imports.

import { inputKind, phase } from "mergeproof:check/declarations@1.1.0";
import {
  changeIdentity,
  changeMasks,
  changeReferences,
  changeValues,
  listChanges,
  listPlans,
  planConfiguration,
  planVariables,
} from "mergeproof:check/plans@1.1.0";
import * as check from "./check.js";
import { SettingsError, Values } from "./mergeproof.js";

/** The evidence of a real run. `name` is the name of an input, and `plan` is a position in `plans`. */
const evidence = {
  plans(name) {
    return listPlans(name);
  },
  changes(name, section = "changes") {
    return listChanges(name, section);
  },
  before(change) {
    const masked = changeMasks(change.id).before.map(toPath);
    return new Values(JSON.parse(changeValues(change.id).before), { masked });
  },
  after(change) {
    const { after, unknown } = changeValues(change.id);
    const masked = changeMasks(change.id).after.map(toPath);
    return new Values(JSON.parse(after), { unknown: unknown.map(toPath), masked });
  },
  identity(change) {
    const identity = changeIdentity(change.id);
    return { ...identity, index: JSON.parse(identity.index) };
  },
  references(change) {
    return changeReferences(change.id).map(({ attribute, target }) => ({ attribute: toPath(attribute), target }));
  },
  configuration(name, plan) {
    return toValues(planConfiguration(name, plan));
  },
  variables(name, plan) {
    return toValues(planVariables(name, plan));
  },
};

export function describe(settings) {
  try {
    if (settings !== undefined) {
      check.validate(JSON.parse(settings));
    }
    phase(check.description.phase);
    for (const { name, kind } of check.description.inputs) {
      inputKind(name, kind);
    }
    return { ...check.description, evidence: check.description.inputs };
  } catch (thrown) {
    throw toProblem(thrown);
  }
}

export function run(settings) {
  try {
    const outcome = check.run(JSON.parse(settings), evidence);
    return { ...outcome, examined: BigInt(outcome.examined) };
  } catch (thrown) {
    throw toProblem(thrown);
  }
}

/** The bindings accept only the `problem` record of wit/check.wit, and crash on whatever else is thrown. */
function toProblem(thrown) {
  if (thrown instanceof SettingsError) {
    return { message: thrown.message, source: "settings", path: [] };
  }
  if (thrown instanceof Error) {
    console.error(`${thrown}\n${thrown.stack}`);
    return { message: `the check threw ${thrown}`, path: [] };
  }
  return { message: `the check threw ${JSON.stringify(thrown)}`, path: [] };
}

function toPath(steps) {
  return steps.map((step) => step.val);
}

function toValues({ value, masked }) {
  return new Values(JSON.parse(value), { masked: masked.map(toPath) });
}
