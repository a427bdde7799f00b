// What a check reads and answers, in plain JavaScript. A path is a list of keys and list positions.

/** A mistake in a policy's `with`. mergeproof shows it with the policy's file and line. */
export class SettingsError extends Error {}

/** A finding with nothing optional set. `wit/check.wit` documents each field. */
export function finding(verdict, code, subject, message) {
  return { verdict, code, subject, message, retryable: false, warning: false, details: [] };
}

/** A check tried to use a value that it cannot see. Answering anything else would let it pass by accident. */
export class HiddenError extends Error {
  /** `reason` is "unknown" or "masked". */
  constructor(reason, path) {
    super(`the value at ${JSON.stringify(path)} is ${reason}; test \`hidden\` first, or catch this error`);
    this.reason = reason;
  }
}

/** A JSON value, with the places where it is unknown or masked. Its text never decides what is hidden. */
export class Values {
  #json;

  constructor(json, { unknown = [], masked = [] } = {}) {
    // Any other place would hide nothing, and a test with it would prove nothing.
    if (![...unknown, ...masked].every(Array.isArray)) {
      throw new TypeError('each unknown or masked place is a list of steps, such as ["port"]');
    }
    this.#json = json;
    this.unknown = unknown;
    this.masked = masked;
  }

  /** "unknown" or "masked" if anything at, above or below a path is, and otherwise null. */
  hidden(...path) {
    return this.#hiddenBy((place) => isWithin(path, place) || isWithin(place, path));
  }

  /** The value at a path, or null if there is none. */
  read(...path) {
    const reason = this.hidden(...path);
    if (reason) {
      throw new HiddenError(reason, path);
    }
    return valueAt(this.#json, path);
  }

  /** The keys of the map, or the positions of the list, at a path. What they lead to may be hidden. */
  steps(...path) {
    const reason = this.#hiddenBy((place) => isWithin(path, place));
    if (reason) {
      throw new HiddenError(reason, path);
    }
    const steps = new Set(stepsOf(valueAt(this.#json, path)));
    // A plan leaves an unknown member out of its map.
    for (const place of this.unknown) {
      if (isWithin(place, path)) {
        steps.add(place[path.length]);
      }
    }
    return [...steps].sort((first, second) => (first < second ? -1 : 1));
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
