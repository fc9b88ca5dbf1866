/** The questions, written once for a maze and for a maze in a worker. */

import { checkNames, decimal, each, flag, move, natural, pathText } from "./arguments.js";
import type { Call } from "./calls.js";
import type { Path } from "./path.js";
import type { Model } from "./protocol.js";
import { Task } from "./task.js";
import type { Heat, Route, RouteOptions, Rules } from "./types.js";

/** The answer itself, or from a worker a promise of it. */
export type Answer<InWorker extends boolean, T> = InWorker extends true ? Promise<T> : T;

export abstract class Questions<InWorker extends boolean> {
  /** @internal */
  protected abstract ask<T>(question: (model: Model) => Call<T>): Answer<InWorker, T>;

  /** The exact number of paths, or its remainder `modulo` any number from 2 to 2 ** 63 - 1. */
  count(options: Rules & { modulo?: bigint | number } = {}): Answer<InWorker, bigint> {
    return this.ask((model) => {
      const task = new Task(model, options, "modulo");
      return task.call(options.modulo === undefined ? "count" : { modulo: decimal("modulo", options.modulo, 64n) }, BigInt);
    });
  }

  /** Moduli whose remainders together determine the count. They take no sweep to find. */
  moduli(rules: Rules = {}): Answer<InWorker, bigint[]> {
    return this.ask((model) => new Task(model, rules).call("moduli", (moduli: string[]) => moduli.map(BigInt)));
  }

  /** The number of paths for each number of moves that a path has, rising. */
  countByLength(rules: Rules = {}): Answer<InWorker, Map<number, bigint>> {
    const finish = (lengths: [number, string][]): Map<number, bigint> =>
      new Map(lengths.map(([moves, count]) => [moves, BigInt(count)]));
    return this.ask((model) => new Task(model, rules).call("lengths", finish));
  }

  /** The path with `index` paths before it in alphabetical order. */
  nth(index: bigint | number, rules: Rules = {}): Answer<InWorker, Path> {
    return this.ask((model) => {
      const task = new Task(model, rules);
      return task.call({ nth: decimal("the index", index) }, task.path);
    });
  }

  /** The number of paths before `path` in alphabetical order. */
  index(path: Path | string, rules: Rules = {}): Answer<InWorker, bigint> {
    return this.ask((model) => new Task(model, rules).call({ index: pathText("the path", path) }, BigInt));
  }

  /** One path, whichever comes quickest. It mostly comes at once, and each `seed` is likely to give another. */
  find(options: Rules & { seed?: bigint | number } = {}): Answer<InWorker, Path | null> {
    return this.ask((model) => {
      const task = new Task(model, options, "seed");
      return task.call({ find: decimal("seed", options.seed ?? 0, 64n) }, task.pathOrNull);
    });
  }

  /** One of the paths with the most moves. */
  longest(rules: Rules = {}): Answer<InWorker, Path | null> {
    return this.ask((model) => {
      const task = new Task(model, rules);
      return task.call("longest", task.pathOrNull);
    });
  }

  /** So many paths, exactly uniform and drawn with replacement, or none if there is no path. */
  sample(draws = 1, options: Rules & { seed?: bigint | number } = {}): Answer<InWorker, Path[]> {
    return this.ask((model) => {
      const task = new Task(model, options, "seed");
      const seed = decimal("seed", options.seed ?? crypto.getRandomValues(new BigUint64Array(1))[0], 64n);
      return task.call({ sample: { draws: natural("draws", draws), seed } }, (texts: string[]) => texts.map(task.path));
    });
  }

  /** For each cell, the exact number of paths through it. With `svg`, also a picture of that. */
  heat(options: Rules & { svg?: boolean } = {}): Answer<InWorker, Heat> {
    const finish = ([total, rows, svg]: [string, string[][], string | null]): Heat => ({
      total: BigInt(total),
      rows: rows.map((row) => row.map(BigInt)),
      ...(svg === null ? {} : { svg }),
    });
    return this.ask((model) => new Task(model, options, "svg").call({ heat: { svg: flag("svg", options.svg) } }, finish));
  }

  /** Why there is no path, as a sentence, if that shows without a search. `null` does not mean that there is one. */
  obstacle(rules: Rules = {}): Answer<InWorker, string | null> {
    return this.ask((model) => new Task(model, rules).call("obstacle", (why: string | null) => why));
  }

  /** The same with the cell at fault, and the option that would help. It is the sentence that the command prints. */
  whyNoPath(rules: Rules = {}): Answer<InWorker, string | null> {
    return this.ask((model) => new Task(model, rules).call("whyNoPath", (why: string | null) => why));
  }

  /** The path that costs a robot least. By default it is a shortest one. */
  route(options: RouteOptions = {}): Answer<InWorker, Route | null> {
    return this.ask((model) => {
      const route = robot(options);
      const task = new Task(model, { oneWay: options.oneWay });
      return task.call({ route }, (found: [string, number, [string, number, number][]] | null) => {
        if (!found) return null;
        const motions = found[2].map(([kind, degrees, length]) => ({ kind, degrees, length }));
        return { path: task.path(found[0]), cost: found[1], motions };
      });
    });
  }

  /** For each row and column, the moves or the least cost to a goal, or `null` if there is no way. */
  distances(options: Pick<Rules, "oneWay"> = {}): Answer<InWorker, (number | null)[][]> {
    return this.ask((model) => {
      checkNames(options, ["oneWay"]);
      return new Task(model, options).call("distances", (rows: (number | null)[][]) => rows);
    });
  }

  /** The sum of the costs of the cells that a path enters. Without costs, its number of moves. */
  cost(path: Path | string): Answer<InWorker, number> {
    return this.ask((model) => new Task(model).call({ cost: pathText("the path", path) }, Number));
  }
}

function robot(options: RouteOptions): object {
  checkNames(options, ["heading", "turn", "straights", "diagonals", "bends", "oneWay"]);
  const { heading, turn = 0, straights, diagonals, bends } = options;
  if ((diagonals === undefined) !== (bends === undefined)) throw new TypeError("diagonals and bends go together");
  const bendCosts = each("bends", bends, natural);
  if (bends && bendCosts.length !== 5) {
    throw new RangeError("bends are five costs: of a 45, a 90, a 135, a 180 and a V90");
  }
  return {
    heading: heading === undefined ? null : move("heading", heading),
    turn: natural("turn", turn),
    straights: straights === undefined ? null : each("straights", straights, natural),
    smooth: bends ? [each("diagonals", diagonals, natural), bendCosts] : null,
  };
}
