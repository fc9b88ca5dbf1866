/** Giving a maze another size, or the other kind of wall. */

import { MAX_SIDE, type Cell, type Passage, type Via } from "ratmaze";
import { withRules } from "./edits.js";
import { cellAt, costOf, endOf, hasCosts, hasWall, indexOf, isInside, isWall, openScene, WALL_BITS, type Place, type Scene } from "./scene.js";

/** A scene of another shape, whose cells have these values. */
function rebuilt(scene: Scene, rows: number, columns: number, kind: Scene["kind"], value: (cell: Cell) => number): Scene {
  const next = { ...scene, rows, columns, kind, cells: openScene(rows, columns, kind).cells };
  return { ...next, cells: next.cells.map((_, at) => value(cellAt(next, at))) };
}

/** The `WALL_BITS` of a cell, for the passages that stay `inside` a scene and are shut. */
function wallsOf(inside: Scene, [row, column]: Cell, isShut: (passage: Passage) => boolean): number {
  const bit = (passage: Passage): number => Number(isInside(inside, endOf(passage)) && isShut(passage));
  return bit([row, column, "D"]) * WALL_BITS.down + bit([row, column, "R"]) * WALL_BITS.right;
}

/** The top left stays. An end on the last row or column goes with it, and rules that fall outside are dropped. */
export function resize(scene: Scene, rows: number, columns: number): Scene {
  const shape = { ...scene, rows, columns };
  const next = rebuilt(scene, rows, columns, scene.kind, (cell) => {
    if (scene.kind === "cells") return isInside(scene, cell) ? costOf(scene, cell) : 1;
    return isInside(scene, cell) ? wallsOf(shape, cell, (passage) => hasWall(scene, passage)) : 0;
  });
  const kept = (place: number, old: number, side: number): number =>
    place > 0 && place === old - 1 ? side - 1 : Math.min(place, side - 1);
  const moved = ([row, column]: Cell): Cell => [kept(row, scene.rows, rows), kept(column, scene.columns, columns)];
  const goals = new Map(scene.goals.map(moved).map((goal) => [String(goal), goal]));
  const fits = (place: Place): boolean => isInside(next, place);
  const stays = (passage: Passage): boolean => fits(passage) && fits(endOf(passage));
  const { visit, via, cross, oneWay } = scene.rules;
  return withRules(
    { ...next, start: moved(scene.start), goals: [...goals.values()] },
    { visit: visit.filter(fits), via: via.filter(fits), cross: cross.filter(stays), oneWay: oneWay.filter(stays) },
  );
}

/** Each wall cell becomes its outline. */
function outlined(scene: Scene): Scene {
  const isShut = (passage: Passage): boolean => isWall(scene, passage) || isWall(scene, endOf(passage));
  return rebuilt(scene, scene.rows, scene.columns, "edges", (cell) => wallsOf(scene, cell, isShut));
}

/** Each cell that is walled in becomes a wall. */
function filled(scene: Scene): Scene {
  const isExit = (passage: Passage): boolean => isInside(scene, endOf(passage)) && !hasWall(scene, passage);
  const hasExit = (cell: Cell): boolean => (["D", "L", "R", "U"] as const).some((move) => isExit([...cell, move]));
  return rebuilt(scene, scene.rows, scene.columns, "cells", (cell) => Number(scene.cells.length === 1 || hasExit(cell)));
}

/** Each wall, passage and post gets a cell of its own, so every move becomes two. */
function doubled(scene: Scene): Scene {
  const next = rebuilt(scene, 2 * scene.rows - 1, 2 * scene.columns - 1, "cells", ([row, column]) => {
    const walls = scene.cells[indexOf(scene, [row >> 1, column >> 1])]!;
    return row % 2 && column % 2 ? 0 : Number(!(walls & ((row % 2) * WALL_BITS.down + (column % 2) * WALL_BITS.right)));
  });
  const twice = (moves?: number): number | undefined => moves && 2 * moves;
  const cell = ([row, column]: Place): Cell => [2 * row, 2 * column];
  const passage = (each: Passage): Passage => [...cell(each), each[2]];
  const clue = (each: Via): Via => (each[2] == null ? cell(each) : [...cell(each), 2 * each[2]]);
  const { visit, via, cross, oneWay, minMoves, maxMoves } = scene.rules;
  return withRules(
    { ...next, start: cell(scene.start), goals: scene.goals.map(cell) },
    { visit: visit.map(cell), via: via.map(clue), cross: cross.map(passage), oneWay: oneWay.map(passage), minMoves: twice(minMoves), maxMoves: twice(maxMoves) },
  );
}

/** The same maze with the other kind of wall, and what its owner should know. If it cannot change, the scene is the same. */
export function withOtherWalls(scene: Scene): [Scene, note: string] {
  if (scene.kind === "cells") {
    return hasCosts(scene) ? [scene, "A maze with costs needs walls that are whole cells. Clear the costs first."] : [outlined(scene), ""];
  }
  const sameSize = filled(scene);
  if (outlined(sameSize).cells.every((walls, at) => walls === scene.cells[at])) return [sameSize, ""];
  if (2 * Math.max(scene.rows, scene.columns) - 1 > MAX_SIDE) {
    return [scene, `With a cell for each wall, this maze would have more than ${MAX_SIDE} rows or columns.`];
  }
  const next = doubled(scene);
  return [next, `Each wall and each gap now has a cell of its own, so the maze is ${next.rows} × ${next.columns}. Undo takes that back.`];
}
