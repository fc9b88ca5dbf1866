/** A maze with checked rules, which can be asked any number of questions. */

import { checkRules } from "./arguments.js";
import type { Call } from "./calls.js";
import { Path } from "./path.js";
import type { Model } from "./protocol.js";
import type { Rules } from "./types.js";

export class Task {
  readonly #model: Model;
  readonly #rules: [string, string][];

  /** The `others` are the options beside the rules. */
  constructor(model: Model, rules: Rules = {}, ...others: string[]) {
    this.#model = model;
    this.#rules = checkRules(rules, others);
  }

  call<T>(question: string | object, finish: (value: never) => T): Call<T> {
    const { plan, memory, bytes } = this.#model;
    return { request: { ask: { plan, rules: this.#rules, memory, question } }, bytes, finish };
  }

  readonly path = (text: string): Path => new Path(text, this.#model.plan.start);

  readonly pathOrNull = (text: string | null): Path | null => (text === null ? null : this.path(text));
}
