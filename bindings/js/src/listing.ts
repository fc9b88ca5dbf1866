/**
 * A listing as a series of calls. Each begins at the last path so far, so a listing that is left
 * unfinished holds no memory of the module's, and no worker.
 */

import { flag, pathText } from "./arguments.js";
import type { Call } from "./calls.js";
import type { Path } from "./path.js";
import type { Model } from "./protocol.js";
import { Task } from "./task.js";
import type { ListOptions } from "./types.js";

/** The batches grow, so that a caller who wants few paths waits for few. */
const FIRST_BATCH = 16;
const GROWTH = 8;
const LARGEST_BATCH = 1 << 16;

export class Listing {
  isDone = false;
  readonly #task: Task;
  readonly #shortestFirst: boolean;
  #first: string | null;
  #hasGivenFirst = false;
  #most = FIRST_BATCH;

  constructor(model: Model, options: ListOptions) {
    this.#task = new Task(model, options, "shortestFirst", "first");
    this.#shortestFirst = flag("shortestFirst", options.shortestFirst);
    this.#first = options.first === undefined ? null : pathText("first", options.first);
  }

  /** Finds what is wrong with the options, and no path. */
  check(): Call<unknown> {
    return this.#call(0, () => undefined);
  }

  next(): Call<Path[]> {
    return this.#call(this.#most, ([lines, isDone]) => {
      const texts = lines.split("\n").slice(Number(this.#hasGivenFirst), -1);
      this.isDone = isDone;
      this.#first = texts.at(-1) ?? null;
      this.#hasGivenFirst = true;
      this.#most = Math.min(GROWTH * this.#most, LARGEST_BATCH);
      return texts.map(this.#task.path);
    });
  }

  #call<T>(most: number, finish: (batch: [string, boolean]) => T): Call<T> {
    return this.#task.call({ paths: { shortestFirst: this.#shortestFirst, first: this.#first, most } }, finish);
  }
}
