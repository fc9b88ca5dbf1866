/** The plain values that go into questions and come out of them. */

import type { Cell, Move, Passage, Via } from "./cells.js";
import type { Path } from "./path.js";

/**
 * Text; the bytes of a file; or rows, each text or an array of 1 (open) and 0 (wall).
 */
export type Source =
  | string
  | Uint8Array
  | ArrayBuffer
  | Iterable<string | ArrayLike<number | bigint | boolean> | ArrayLike<string>>;

export interface MazeOptions {
  /** A cell, or the character of a text that marks it. Without this or a usual mark, a grid starts at the top left. */
  start?: Cell | string;
  /** The same for each goal. A grid's is otherwise its bottom right. With an empty list there is no path. */
  goals?: Iterable<Cell | string>;
  /** The numbers of the rows are bytes of wall bits, with these for each side. */
  wallBits?: { down: number; left: number; right: number; up: number };
  /** Allow only moves down and right. */
  downRight?: boolean;
  /** The most bytes that a question may work in: by default 1 GiB. It can use at most 2 GiB. */
  memory?: number;
  /** The characters or the numbers that are open cells, as in `" ."`, `0` or `[0, 255]`. Every other cell but a mark is then a wall. */
  open?: string | number | Iterable<number>;
  /** Read `^ v < >` as open cells that a path can leave only that way. */
  arrows?: boolean;
  /** Each cell is the cost of entering it: a whole number from 1 to 65,535. Then 0, a negative number and `Infinity` are walls. */
  costs?: boolean;
  /** The numbers are clues in order: 1 is the start, the highest is the goal, and the path visits every cell. */
  zip?: boolean;
  /** The same, but number k is reached after k - 1 moves, and the path ends where it has filled the grid. */
  numbrix?: boolean;
  /** How many characters of a text's row make one cell, if it does not show that. */
  cellWidth?: number;
  /** How many cells a text's row has, if it does not show that. */
  columns?: number;
}

/** Conditions on paths. All of them combine. */
export interface Rules {
  /** Cells that a path must visit, in any order. */
  visit?: Iterable<Cell>;
  /** It must visit every open cell. */
  everyCell?: boolean;
  minMoves?: number;
  maxMoves?: number;
  /** It may go on past a goal, and still ends on one. */
  passGoals?: boolean;
  /** Every open cell is a goal that may be passed. */
  endAnywhere?: boolean;
  /** Any open cell may be the start. */
  startAnywhere?: boolean;
  /** It returns to its start, whatever the goals are. */
  loop?: boolean;
  /** Cells to visit in this order. */
  via?: Iterable<Via>;
  /** Passages that it must use, in either direction. */
  cross?: Iterable<Passage>;
  /** Passages that it may use only in this direction. */
  oneWay?: Iterable<Passage>;
  /** Of the paths that keep the other rules, only the shortest, or with costs the cheapest. */
  shortest?: boolean;
}

/** The rules of a Zip or a Numbrix. */
export interface Clues extends Required<Pick<Rules, "everyCell" | "startAnywhere" | "endAnywhere">> {
  via: Via[];
}

export interface ListOptions extends Rules {
  /** By length or by cost, and ties alphabetically. */
  shortestFirst?: boolean;
  /** The path to begin at. */
  first?: Path | string;
}

export interface DrawOptions extends Rules {
  /** The path is a route with diagonals, which may cross a cell twice. */
  diagonals?: boolean;
}

/** What driving costs. The defaults give a shortest path, or with costs a cheapest one. */
export interface RouteOptions extends Pick<Rules, "oneWay"> {
  /** Which way the robot faces on the start. Without it, the first move is free of turns. */
  heading?: Move;
  /** The cost of a quarter turn on the spot. */
  turn?: number;
  /** The costs of 1, 2, 3 and more moves in a line. Past its end each move adds its last increase. With costs, straights are free by default. */
  straights?: Iterable<number>;
  /**
   * The costs of staircases of 2, 3 and more cells. The robot then turns smoothly, a straight is priced
   * by the cells in which it does not turn, and `turn` is only for the start.
   */
  diagonals?: Iterable<number>;
  /** With `diagonals`: the costs of a 45, a 90, a 135, a 180 and a V90. */
  bends?: Iterable<number>;
}

/** One order to a motion controller. */
export interface Motion {
  /** `straight`, `diagonal`, `turn90`, `turn180`, `in45`, `in135`, `out45`, `out135`, `v90` or `pivot`. */
  kind: string;
  /** How far it turns to the right, so that a turn to the left is negative. */
  degrees: number;
  /** The entry of a straight or a diagonal in its table of costs, and 0 for a turn. */
  length: number;
}

export interface Route {
  path: Path;
  cost: number;
  /** The path as straights, diagonals and smooth turns. */
  motions: Motion[];
}

export interface Heat {
  /** The number of all paths. */
  total: bigint;
  /** For each row and column, the number of paths through that cell. */
  rows: bigint[][];
  /** A picture with a legend, if it was asked for. */
  svg?: string;
}

export interface WorkerOptions {
  /** Stops the work. The question then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Hears of a long count about ten times a second. A listing and a route do not know their total. */
  onProgress?: (done: number, total: number) => void;
}
