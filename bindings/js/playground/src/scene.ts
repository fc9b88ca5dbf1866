/** Everything that the address holds: a maze, its rules and a question. An edit makes a new scene. */

import { Maze, type Cell, type Move, type Passage, type RouteOptions, type Rules, type Via } from "ratmaze";

/** Where walls are edges, a cell's byte has these bits for its own two. */
export const WALL_BITS = { down: 1, left: 0, right: 2, up: 0 };
export const STEPS: Record<Move, Cell> = { D: [1, 0], L: [0, -1], R: [0, 1], U: [-1, 0] };
export const FLAGS = ["everyCell", "passGoals", "endAnywhere", "startAnywhere", "loop"] as const;
export const QUESTIONS = ["count", "nth", "random", "longest", "tour", "route", "heat", "lengths"] as const;

export type Question = (typeof QUESTIONS)[number];

export interface SceneRules extends Record<(typeof FLAGS)[number], boolean> {
  visit: Cell[];
  via: Via[];
  cross: Passage[];
  oneWay: Passage[];
  minMoves?: number;
  maxMoves?: number;
}

export interface Robot {
  heading?: Move;
  turn: number;
  straights: number[];
  smooth: boolean;
  diagonals: number[];
  bends: number[];
}

export interface Scene {
  rows: number;
  columns: number;
  kind: "cells" | "edges";
  /** Row by row: 1 for an open cell and 0 for a wall, or else `WALL_BITS`. */
  bytes: Uint8Array;
  start: Cell;
  /** There is always one. */
  goals: Cell[];
  downRight: boolean;
  rules: SceneRules;
  question: Question;
  /** Of the path that is shown, from 0. */
  index: bigint;
  seed: number;
  robot: Robot;
}

export const NO_RULES: SceneRules = {
  visit: [],
  via: [],
  cross: [],
  oneWay: [],
  everyCell: false,
  passGoals: false,
  endAnywhere: false,
  startAnywhere: false,
  loop: false,
};

export function openScene(rows: number, columns: number, kind: Scene["kind"]): Scene {
  return {
    rows,
    columns,
    kind,
    bytes: new Uint8Array(rows * columns).fill(kind === "cells" ? 1 : 0),
    start: [0, 0],
    goals: [[rows - 1, columns - 1]],
    downRight: false,
    rules: NO_RULES,
    question: "nth",
    index: 0n,
    seed: 1,
    // Like a micromouse's milliseconds.
    robot: { turn: 300, straights: [180, 300, 390, 460], smooth: true, diagonals: [130, 225, 300], bends: [210, 280, 400, 520, 330] },
  };
}

/** A maze without a goal gets one at the bottom right. */
export function sceneOf(maze: Maze): Scene {
  const scene = openScene(maze.rows, maze.columns, maze.hasWallBits ? "edges" : "cells");
  const isWalled = (cell: Cell, move: Move): number => Number(isInside(scene, after(cell, move)) && !maze.step(cell, move));
  const byte = (_: number, at: number): number => {
    const cell = cellAt(scene, at);
    if (scene.kind === "cells") return Number(maze.isOpen(cell));
    return isWalled(cell, "D") * WALL_BITS.down + isWalled(cell, "R") * WALL_BITS.right;
  };
  const { start, goals, slopes } = maze;
  const rules = { ...NO_RULES, oneWay: slopes };
  return { ...scene, bytes: scene.bytes.map(byte), start, goals: goals.length ? goals : scene.goals, rules };
}

export function mazeOf(scene: Scene): Maze {
  const { start, goals, downRight } = scene;
  return new Maze(rowsOf(scene), { start, goals, downRight, wallBits: scene.kind === "edges" ? WALL_BITS : undefined });
}

/** The maze as a file holds it. */
export function textOf(scene: Scene): string {
  return mazeOf(scene).draw();
}

export function rowsOf({ rows, columns, bytes }: Scene): Uint8Array[] {
  return Array.from({ length: rows }, (_, row) => bytes.subarray(row * columns, (row + 1) * columns));
}

/** The rules of the scene's question. A route has none. */
export function rulesOf({ rules, question }: Scene): SceneRules & Rules {
  if (question === "route") return NO_RULES;
  return question === "tour" ? { ...rules, everyCell: true } : rules;
}

export function routeOptions({ heading, turn, straights, smooth, diagonals, bends }: Robot): RouteOptions {
  return { heading, turn, straights, ...(smooth ? { diagonals, bends } : {}) };
}

export const hasRules = ({ rules }: Scene): boolean =>
  Object.values(rules).some((rule) => (Array.isArray(rule) ? rule.length > 0 : rule !== false && rule !== undefined));

export const hasGoals = (rules: SceneRules): boolean => !rules.loop && !rules.endAnywhere;

/** Anything that begins with a row and a column. */
export type Place = readonly [row: number, column: number, ...unknown[]];

export const isSame = (one: Place, other: Place): boolean => one[0] === other[0] && one[1] === other[1];

export const after = ([row, column]: Place, move: Move): Cell => [row + STEPS[move][0], column + STEPS[move][1]];

export const endOf = (passage: Passage): Cell => after(passage, passage[2]);

export const cellAt = ({ columns }: Scene, at: number): Cell => [Math.floor(at / columns), at % columns];

export const indexOf = ({ columns }: Scene, [row, column]: Place): number => row * columns + column;

export function isInside({ rows, columns }: Scene, [row, column]: Place): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

export function isWall(scene: Scene, cell: Place): boolean {
  return scene.kind === "cells" && scene.bytes[indexOf(scene, cell)] === 0;
}

/** The byte and the bit that hold a passage's wall. */
export function wallBit(scene: Scene, passage: Passage): [at: number, bit: number] {
  const at = Math.min(indexOf(scene, passage), indexOf(scene, endOf(passage)));
  return [at, "DU".includes(passage[2]) ? WALL_BITS.down : WALL_BITS.right];
}

export function hasWall(scene: Scene, passage: Passage): boolean {
  const [at, bit] = wallBit(scene, passage);
  return scene.kind === "edges" && (scene.bytes[at]! & bit) !== 0;
}
