/** List, count and sample the simple paths through a grid maze, and find its fastest route. */

export type { Cell, Move, Passage, Via } from "./cells.js";
export { OutOfMemoryError, RatmazeError } from "./errors.js";
export { Maze, type MazeInWorker } from "./maze.js";
export type { Path } from "./path.js";
export { MAX_SIDE } from "./numbers.js";
export type * from "./types.js";
