/** Everything that the address holds: a maze, its rules and a question. An edit makes a new scene. */

import { Maze, type Cell, type Move, type Passage, type RouteOptions, type Via } from "ratmaze";

/** Where walls are edges, a cell has these bits for its own two. */
export const WALL_BITS = { down: 1, left: 0, right: 2, up: 0 };
export const STEPS: Record<Move, Cell> = { D: [1, 0], L: [0, -1], R: [0, 1], U: [-1, 0] };
export const FLAGS = ["everyCell", "passGoals", "endAnywhere", "startAnywhere", "loop", "shortest"] as const;
export const QUESTIONS = ["count", "nth", "random", "longest", "tour", "cheapest", "route", "heat", "lengths"] as const;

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
  /** Row by row: 0 for a wall and else the cell's cost. With edges, its `WALL_BITS`. */
  cells: Uint16Array;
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
  shortest: false,
};

export function openScene(rows: number, columns: number, kind: Scene["kind"]): Scene {
  return {
    rows,
    columns,
    kind,
    cells: new Uint16Array(rows * columns).fill(kind === "cells" ? 1 : 0),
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
  const value = (_: number, at: number): number => {
    const cell = cellAt(scene, at);
    if (scene.kind === "cells") return maze.costAt(cell) ?? 0;
    return isWalled(cell, "D") * WALL_BITS.down + isWalled(cell, "R") * WALL_BITS.right;
  };
  const { start, goals, slopes, clues } = maze;
  const rules = { ...NO_RULES, oneWay: slopes, ...clues };
  return { ...scene, cells: scene.cells.map(value), start, goals: goals.length ? goals : scene.goals, rules };
}

export function mazeOf(scene: Scene): Maze {
  const { start, goals, downRight } = scene;
  return new Maze(rowsOf(scene), { start, goals, downRight, costs: hasCosts(scene), wallBits: scene.kind === "edges" ? WALL_BITS : undefined });
}

/** The maze as a file holds it. */
export function textOf(scene: Scene): string {
  return mazeOf(scene).draw();
}

export function rowsOf({ rows, columns, cells }: Scene): Uint16Array[] {
  return Array.from({ length: rows }, (_, row) => cells.subarray(row * columns, (row + 1) * columns));
}

const highestCosts = new WeakMap<Uint16Array, number>();

export function highestCost({ kind, cells }: Scene): number {
  if (kind === "edges") return 1;
  if (!highestCosts.has(cells)) highestCosts.set(cells, cells.reduce((most, cost) => Math.max(most, cost), 1));
  return highestCosts.get(cells)!;
}

export const hasCosts = (scene: Scene): boolean => highestCost(scene) > 1;

export const isRoute = ({ question }: Scene): boolean => question === "route" || question === "cheapest";

/** The rules of the scene's question. A route keeps only to one-way passages. */
export function rulesOf(scene: Scene): SceneRules {
  if (isRoute(scene)) return { ...NO_RULES, oneWay: scene.rules.oneWay };
  return scene.question === "tour" ? { ...scene.rules, everyCell: true } : scene.rules;
}

/** What driving costs, if the question is a robot's route. The library has no diagonals with costs of cells or one-way passages. */
export function robotOf(scene: Scene): RouteOptions & Partial<Omit<Robot, "smooth">> {
  if (scene.question !== "route") return {};
  const { heading, turn, straights, smooth, diagonals, bends } = scene.robot;
  const isSmooth = smooth && !hasCosts(scene) && !scene.rules.oneWay.length;
  return { heading, turn, straights, ...(isSmooth ? { diagonals, bends } : {}) };
}

export const hasRules = (rules: SceneRules): boolean =>
  Object.values(rules).some((rule) => (Array.isArray(rule) ? rule.length > 0 : rule !== false && rule !== undefined));

export const hasGoals = (rules: SceneRules): boolean => !rules.loop && !rules.endAnywhere;

/** The start and the goals that the scene's question uses. The board hides the others. */
export function endsOf(scene: Scene): { starts: Cell[]; goals: Cell[] } {
  const rules = rulesOf(scene);
  return { starts: rules.startAnywhere ? [] : [scene.start], goals: hasGoals(rules) ? scene.goals : [] };
}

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

/** 0 for a wall. */
export function costOf(scene: Scene, cell: Place): number {
  return scene.kind === "cells" ? scene.cells[indexOf(scene, cell)]! : 1;
}

export const isWall = (scene: Scene, cell: Place): boolean => costOf(scene, cell) === 0;

/** The cell and the bit that hold a passage's wall. */
export function wallBit(scene: Scene, passage: Passage): [at: number, bit: number] {
  const at = Math.min(indexOf(scene, passage), indexOf(scene, endOf(passage)));
  return [at, "DU".includes(passage[2]) ? WALL_BITS.down : WALL_BITS.right];
}

export function hasWall(scene: Scene, passage: Passage): boolean {
  const [at, bit] = wallBit(scene, passage);
  return scene.kind === "edges" && (scene.cells[at]! & bit) !== 0;
}
