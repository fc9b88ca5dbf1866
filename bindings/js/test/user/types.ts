// What the types promise. `tsc --strict` checks this against the installed package.

import { MAX_SIDE, Maze, OutOfMemoryError, RatmazeError, type Cell, type Heat, type Path, type Route, type Rules } from "ratmaze";

const maze = new Maze([Uint8Array.of(1, 1), [true, true]], { start: [0, 0], goals: [[1, 1]], memory: MAX_SIDE });
const rules: Rules = { via: [[0, 1], [1, 1, 2]], oneWay: [[0, 0, "R"]] };
const later = maze.inWorker({ signal: AbortSignal.timeout(1), onProgress: (done, total) => done / total });

export const now: [bigint, Path[], Cell[], Heat, Route | null] = [
  maze.count(rules),
  [...maze.paths({ ...rules, shortestFirst: true })],
  maze.nth(0n).cells(),
  maze.heat(),
  maze.route({ heading: "U" }),
];
export const promised: [Promise<bigint>, AsyncIterable<Path>, Promise<Maze>] = [later.count(), later.paths(), Maze.load(new Blob())];
export const error: RatmazeError = new OutOfMemoryError("OutOfMemory", "");

// @ts-expect-error: it is a promise.
export const early: bigint = later.count();
// @ts-expect-error: there is no such move.
maze.count({ cross: [[0, 0, "N"]] });
