/** What a person can do to a scene. An edit that changes nothing gives the same scene back. */

import type { Cell, Passage } from "ratmaze";
import { cellAt, endOf, hasWall, indexOf, isInside, isSame, isWall, openScene, wallBit } from "./scene.js";
import type { Place, Scene, SceneRules } from "./scene.js";

function withByte(scene: Scene, at: number, byte: number): Scene {
  return scene.bytes[at] === byte ? scene : { ...scene, bytes: scene.bytes.with(at, byte) };
}

function opened(scene: Scene, cell: Cell): Scene {
  return isWall(scene, cell) ? withByte(scene, indexOf(scene, cell), 1) : scene;
}

export function withRules(scene: Scene, rules: Partial<SceneRules>): Scene {
  return { ...scene, rules: { ...scene.rules, ...rules } };
}

/** The start and the goals are never walled up, since a file could not hold that. */
export function setWallCell(scene: Scene, cell: Cell, wall: boolean): Scene {
  if (!wall) return opened(scene, cell);
  return [scene.start, ...scene.goals].some((end) => isSame(end, cell)) ? scene : withByte(scene, indexOf(scene, cell), 0);
}

export function setWallEdge(scene: Scene, passage: Passage, wall: boolean): Scene {
  const [at, bit] = wallBit(scene, passage);
  return hasWall(scene, passage) === wall ? scene : withByte(scene, at, scene.bytes[at]! ^ bit);
}

export function moveStart(scene: Scene, start: Cell): Scene {
  return opened(isSame(scene.start, start) ? scene : { ...scene, start }, start);
}

export function moveGoal(scene: Scene, index: number, cell: Cell): Scene {
  if (scene.goals.some((goal) => isSame(goal, cell))) return scene;
  return opened({ ...scene, goals: scene.goals.with(index, cell) }, cell);
}

/** The list without the items that `match`, or else with `item` at its end. */
function toggled<T>(list: T[], item: T, match: (other: T) => boolean): T[] {
  return list.some(match) ? list.filter((other) => !match(other)) : [...list, item];
}

const toggledCell = <T extends Place>(list: T[], item: T): T[] => toggled(list, item, (other) => isSame(other, item));

/** The last goal stays. */
export function toggleGoal(scene: Scene, cell: Cell): Scene {
  const goals = toggledCell(scene.goals, cell);
  return goals.length ? opened({ ...scene, goals }, cell) : scene;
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

export function clearWalls(scene: Scene): Scene {
  return { ...scene, bytes: openScene(scene.rows, scene.columns, scene.kind).bytes };
}

/** The passages down and to the right of a cell, as far as they stay inside. */
function passagesOn(scene: Scene, [row, column]: Cell): Passage[] {
  const passages: Passage[] = [[row, column, "D"], [row, column, "R"]];
  return passages.filter((passage) => isInside(scene, endOf(passage)));
}

/** Wall cells become their outlines. The other way round, a cell that is walled in becomes a wall. */
export function setKind(scene: Scene, kind: Scene["kind"]): Scene {
  const next = clearWalls({ ...scene, kind });
  const hasExit = new Uint8Array(scene.bytes.length);
  for (let at = 0; at < scene.bytes.length; at++) {
    for (const passage of passagesOn(scene, cellAt(scene, at))) {
      const isShut = hasWall(scene, passage) || isWall(scene, passage) || isWall(scene, endOf(passage));
      if (!isShut) hasExit[at] = hasExit[indexOf(scene, endOf(passage))] = 1;
      else if (kind === "edges") next.bytes[at]! |= wallBit(scene, passage)[1];
    }
  }
  return kind === "edges" ? next : withOpenEnds({ ...next, bytes: hasExit });
}

/** Opens them in place, so the scene's bytes must be its own. */
function withOpenEnds(scene: Scene): Scene {
  if (scene.kind === "cells") for (const end of [scene.start, ...scene.goals]) scene.bytes[indexOf(scene, end)] = 1;
  return scene;
}

/** The top left stays. An end on the last row or column goes with it, and rules that fall outside are dropped. */
export function resize(scene: Scene, rows: number, columns: number): Scene {
  const next = clearWalls({ ...scene, rows, columns });
  for (let at = 0; at < next.bytes.length; at++) {
    const cell = cellAt(next, at);
    if (!isInside(scene, cell)) continue;
    if (scene.kind === "cells") next.bytes[at] = scene.bytes[indexOf(scene, cell)]!;
    for (const passage of scene.kind === "edges" ? passagesOn(next, cell) : []) {
      if (hasWall(scene, passage)) next.bytes[at]! |= wallBit(next, passage)[1];
    }
  }
  const kept = (place: number, old: number, side: number): number =>
    place > 0 && place === old - 1 ? side - 1 : Math.min(place, side - 1);
  const moved = ([row, column]: Cell): Cell => [kept(row, scene.rows, rows), kept(column, scene.columns, columns)];
  const goals = new Map(scene.goals.map(moved).map((goal) => [String(goal), goal]));
  const fits = (place: Place): boolean => isInside(next, place);
  const stays = (passage: Passage): boolean => fits(passage) && fits(endOf(passage));
  const { visit, via, cross, oneWay } = scene.rules;
  return withRules(withOpenEnds({ ...next, start: moved(scene.start), goals: [...goals.values()] }), {
    visit: visit.filter(fits),
    via: via.filter(fits),
    cross: cross.filter(stays),
    oneWay: oneWay.filter(stays),
  });
}
