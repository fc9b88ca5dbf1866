/** A maze with checked rules, which can be asked any number of questions. */

import { checkRules, type CheckedRules } from "./arguments.js";
import type { Call } from "./calls.js";
import { RatmazeError } from "./errors.js";
import { Path } from "./path.js";
import type { Model } from "./protocol.js";
import type { Rules } from "./types.js";

export class Task {
  readonly #model: Model;
  readonly #rules: CheckedRules;

  /** The `others` are the options beside the rules. */
  constructor(model: Model, rules: Rules = {}, ...others: string[]) {
    this.#model = model;
    this.#rules = checkRules(rules, model.slopes, others);
  }

  /** A question about the paths. */
  call<T>(question: string | object, finish: (value: never) => T): Call<T> {
    if (this.#model.lacksGoal && !this.#rules.loop && !this.#rules.endAnywhere) {
      throw new RatmazeError("NoGoal", "the drawing marks no goal; give it one with the option `goals`");
    }
    return this.callWithoutGoal(question, finish);
  }

  callWithoutGoal<T>(question: string | object, finish: (value: never) => T): Call<T> {
    const { plan, memory, bytes } = this.#model;
    return { request: { ask: { plan, rules: this.#rules, memory, question } }, bytes, finish };
  }

  readonly path = (text: string): Path => new Path(text, this.#model.plan.start);

  readonly pathOrNull = (text: string | null): Path | null => (text === null ? null : this.path(text));
}
