// What a check reads and answers, in plain JavaScript. A path is a list of keys and list positions.

/** A mistake in a policy's `with`. mergeproof shows it with the policy's file and line. */
export class SettingsError extends Error {}

/** A finding with nothing optional set. `wit/check.wit` documents each field. */
export function finding(verdict, code, subject, message) {
  return { verdict, code, subject, message, retryable: false, warning: false, details: [] };
}

/** A value, or the reason why the check cannot see it. */
class Reading {
  #value;

  /** `hidden` is "unknown", "masked" or null. */
  constructor(hidden, value) {
    this.hidden = hidden;
    this.#value = value;
  }

  /** Throws if the value is hidden, so that a check cannot pass on it by accident. */
  get value() {
    if (this.hidden) {
      throw new Error(`the value is ${this.hidden}; test \`hidden\` before you use \`value\``);
    }
    return this.#value;
  }
}

/** A JSON value, with the places where it is unknown or masked. Its text never decides what is hidden. */
export class Values {
  #json;

  constructor(json, { unknown = [], masked = [] } = {}) {
    this.#json = json;
    this.unknown = unknown;
    this.masked = masked;
  }

  /** The value at a path, or null if there is none. It is hidden if anything at, above or below it is. */
  read(...path) {
    const hidden = this.#hiddenBy((place) => isWithin(path, place) || isWithin(place, path));
    if (hidden) {
      return new Reading(hidden);
    }
    return new Reading(null, valueAt(this.#json, path));
  }

  /** The keys of the map, or the positions of the list, at a path. What they lead to may be hidden. */
  steps(...path) {
    const hidden = this.#hiddenBy((place) => isWithin(path, place));
    if (hidden) {
      return new Reading(hidden);
    }
    const steps = new Set(stepsOf(valueAt(this.#json, path)));
    // A plan leaves an unknown member out of its map.
    for (const place of this.unknown) {
      if (isWithin(place, path)) {
        steps.add(place[path.length]);
      }
    }
    const sorted = [...steps].sort((first, second) => (first < second ? -1 : 1));
    return new Reading(null, sorted);
  }

  #hiddenBy(hides) {
    if (this.unknown.some(hides)) {
      return "unknown";
    }
    return this.masked.some(hides) ? "masked" : null;
  }
}

function isWithin(inner, outer) {
  return outer.length <= inner.length && outer.every((step, depth) => step === inner[depth]);
}

function stepsOf(value) {
  if (typeof value !== "object") {
    throw new TypeError("only a map or a list has steps");
  }
  return Array.isArray(value) ? value.keys() : Object.keys(value ?? {});
}

function fits(step, value) {
  if (Array.isArray(value)) {
    return Number.isInteger(step) && step >= 0;
  }
  return typeof value === "object" && typeof step === "string";
}

function valueAt(json, path) {
  let value = json ?? null;
  for (const step of path) {
    if (value === null) {
      break;
    }
    if (!fits(step, value)) {
      // Answering null would let a rule with a wrong path pass everything.
      const where = `${JSON.stringify(path)} does not fit the value at ${JSON.stringify(step)}`;
      throw new TypeError(`${where}; a map takes a key and a list a position`);
    }
    value = Object.hasOwn(value, step) ? value[step] : null;
  }
  return value;
}
