/** What a person can do to a scene. An edit that changes nothing gives the same scene back. */

import type { Cell, Passage } from "ratmaze";
import { endsOf, indexOf, isSame, isWall, wallBit, type Place, type Scene, type SceneRules } from "./scene.js";

/** Changes some cells, with at most one copy of them all. */
function withCells(scene: Scene, changes: [at: number, change: (value: number) => number][]): Scene {
  if (changes.every(([at, change]) => change(scene.cells[at]!) === scene.cells[at])) return scene;
  const cells = scene.cells.slice();
  for (const [at, change] of changes) cells[at] = change(cells[at]!);
  return { ...scene, cells };
}

export function withRules(scene: Scene, rules: Partial<SceneRules>): Scene {
  return { ...scene, rules: { ...scene.rules, ...rules } };
}

/** A stroke of walls passes over the start and the goals that are shown. */
export function setWallCells(scene: Scene, cells: Cell[], isWalled: boolean): Scene {
  const { starts, goals } = endsOf(scene);
  const ends = new Set(isWalled ? [...starts, ...goals].map((end) => indexOf(scene, end)) : []);
  const places = cells.map((cell) => indexOf(scene, cell)).filter((at) => !ends.has(at));
  return withCells(scene, places.map((at) => [at, (cost) => (isWalled ? 0 : cost || 1)]));
}

export function setWallEdges(scene: Scene, sides: Passage[], isWalled: boolean): Scene {
  const bits = sides.map((side) => wallBit(scene, side));
  return withCells(scene, bits.map(([at, bit]) => [at, (walls) => (isWalled ? walls | bit : walls & ~bit)]));
}

/** A stroke of costs passes over walls. */
export function setCosts(scene: Scene, cells: Cell[], cost: number): Scene {
  return withCells(scene, cells.filter((cell) => !isWall(scene, cell)).map((cell) => [indexOf(scene, cell), () => cost]));
}

export function clearWalls(scene: Scene): Scene {
  return { ...scene, cells: scene.cells.map((value) => (scene.kind === "cells" ? value || 1 : 0)) };
}

export function clearCosts(scene: Scene): Scene {
  return scene.kind === "cells" ? { ...scene, cells: scene.cells.map((cost) => Math.min(cost, 1)) } : scene;
}

export function moveStart(scene: Scene, start: Cell): Scene {
  return isSame(scene.start, start) ? scene : { ...scene, start };
}

/** Two goals on one cell become one. */
export function moveGoal(scene: Scene, from: Cell, to: Cell): Scene {
  if (isSame(from, to)) return scene;
  return { ...scene, goals: scene.goals.filter((goal) => !isSame(goal, to)).map((goal) => (isSame(goal, from) ? to : goal)) };
}

/** The list without the items that `match`, or else with `item` at its end. */
function toggled<T>(list: T[], item: T, match: (other: T) => boolean): T[] {
  return list.some(match) ? list.filter((other) => !match(other)) : [...list, item];
}

const toggledCell = <T extends Place>(list: T[], item: T): T[] => toggled(list, item, (other) => isSame(other, item));

export function toggleGoal(scene: Scene, cell: Cell): Scene {
  return { ...scene, goals: toggledCell(scene.goals, cell) };
}

export function toggleVisit(scene: Scene, cell: Cell): Scene {
  return withRules(scene, { visit: toggledCell(scene.rules.visit, cell) });
}

export function toggleVia(scene: Scene, cell: Cell, moves?: number): Scene {
  return withRules(scene, { via: toggledCell(scene.rules.via, moves === undefined ? cell : [...cell, moves]) });
}

export function togglePassage(scene: Scene, rule: "cross" | "oneWay", passage: Passage): Scene {
  const isIt = (other: Passage): boolean => String(wallBit(scene, other)) === String(wallBit(scene, passage));
  return withRules(scene, { [rule]: toggled(scene.rules[rule], passage, isIt) });
}

/** The path runs from the first number to the last, through every cell. There must be a number. */
export function makeZip(scene: Scene): Scene {
  const [first, last] = [scene.rules.via[0]!, scene.rules.via.at(-1)!];
  const rules = { everyCell: true, startAnywhere: false, endAnywhere: false, loop: false };
  return withRules({ ...scene, start: [first[0], first[1]], goals: [[last[0], last[1]]] }, rules);
}
