/** What each tool does to a scene. A point is a row and a column with their fractions. */

import type { Cell, Passage } from "ratmaze";
import * as edits from "./edits.js";
import { costOf, endOf, endsOf, hasWall, isInside, isSame, isWall, type Scene } from "./scene.js";

export const HINTS = {
  move: "Drag or pinch. To draw, pick Wall.",
  wall: "Draw or erase walls. Drag S and G.",
  cost: "Paint what it costs to enter a cell.",
  start: "Put the start on a cell.",
  goal: "Add or remove goals. A path ends on the first.",
  visit: "Mark cells to visit, in any order.",
  via: "Number cells to visit between S and G.",
  cross: "Mark the sides that a path must cross.",
  oneWay: "Mark a side that only leads out of a cell.",
};

export type ToolName = keyof typeof HINTS;

export interface Tool {
  name: ToolName;
  cost: number;
  /** After how many moves a numbered cell is reached. */
  moves?: number;
}

/** Why a tool cannot be used here. */
export type Refusal = string;

/** A press, and all that follows until its release. Each call gives the scene so far. */
export interface Stroke {
  to(point: Cell): Scene;
  /** Without this, the scene is that of the last point. */
  end?(): Scene;
}

/** In cells: the step between the points that a stroke draws on, and how near it must come to a side. */
const STEP = 0.25;
const REACH = 0.35;

export const cellOf = (point: Cell): Cell => [Math.floor(point[0]), Math.floor(point[1])];

export function isForSides({ name }: Tool, scene: Scene): boolean {
  return name === "cross" || name === "oneWay" || (name === "wall" && scene.kind === "edges");
}

/** The points from one to another, with no gaps however quick the pointer is. */
function pointsBetween(scene: Scene, from: Cell, to: Cell): Cell[] {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(1, Math.ceil(Math.hypot(down, right) / STEP));
  const points = Array.from({ length: steps + 1 }, (_, step): Cell => [from[0] + (down * step) / steps, from[1] + (right * step) / steps]);
  return points.filter((point) => isInside(scene, point));
}

/** The side of a point's cell that is nearest, or with `isFlat` the nearest of the flat or the upright ones. */
function nearestSide(scene: Scene, point: Cell, isFlat?: boolean): Passage[] {
  const [row, column] = cellOf(point);
  const [y, x] = [point[0] - row - 0.5, point[1] - column - 0.5];
  const side: Passage = [row, column, (isFlat ?? Math.abs(y) > Math.abs(x)) ? (y > 0 ? "D" : "U") : x > 0 ? "R" : "L"];
  const [across, along] = isFlat ? [y, x] : [x, y];
  const isMeant = isFlat === undefined || (Math.abs(across) > 0.5 - REACH && Math.abs(along) <= STEP);
  return isMeant && isInside(scene, endOf(side)) ? [side] : [];
}

export function useOnSide({ name }: Tool, scene: Scene, side: Passage): Scene {
  if (name === "cross" || name === "oneWay") return edits.togglePassage(scene, name, side);
  return edits.setWallEdges(scene, [side], !hasWall(scene, side));
}

/** A tap takes the nearest side. A drag takes only the sides that it runs along, and draws or erases as the first needs. */
function strokeOfEdges(tool: Tool, scene: Scene, first: Cell): Stroke {
  let [now, last] = [scene, first];
  let isWalled: boolean | undefined;
  return {
    to(point) {
      const [down, right] = [Math.abs(point[0] - last[0]), Math.abs(point[1] - last[1])];
      if (Math.hypot(down, right) < STEP) return now;
      const sides = pointsBetween(scene, last, point).flatMap((each) => nearestSide(scene, each, right > down));
      last = point;
      if (!sides[0]) return now;
      isWalled ??= !hasWall(scene, sides[0]);
      return (now = edits.setWallEdges(now, sides, isWalled));
    },
    end: () => (last === first ? nearestSide(scene, first).reduce((each, side) => useOnSide(tool, each, side), scene) : now),
  };
}

function strokeOfCells(scene: Scene, first: Cell, paint: (now: Scene, cells: Cell[]) => Scene): Stroke {
  let [now, last] = [scene, first];
  return {
    to(point) {
      now = paint(now, pointsBetween(scene, last, point).map(cellOf));
      last = point;
      return now;
    },
  };
}

/** What is dragged lands on the cell that is nearest to the pointer, also on a wall. */
function drag(scene: Scene, land: (cell: Cell) => Scene): Stroke {
  const within = (place: number, side: number): number => Math.min(Math.max(Math.floor(place), 0), side - 1);
  return { to: ([row, column]) => land([within(row, scene.rows), within(column, scene.columns)]) };
}

/** A tap adds or removes a goal, but the last one stays. A drag moves it. */
function strokeOfGoal(scene: Scene, cell: Cell): Stroke {
  const isGoal = scene.goals.some((goal) => isSame(goal, cell));
  const withGoal = isGoal ? scene : edits.toggleGoal(scene, cell);
  const inPlace = isGoal && scene.goals.length > 1 ? edits.toggleGoal(scene, cell) : withGoal;
  let hasMoved = false;
  return drag(scene, (to) => {
    hasMoved ||= !isSame(to, cell);
    return hasMoved ? edits.moveGoal(withGoal, cell, to) : inPlace;
  });
}

const once = (scene: Scene): Stroke => ({ to: () => scene });

/** What a press at a point inside the maze begins. The tool Move begins nothing. */
export function press(tool: Tool, scene: Scene, point: Cell): Stroke | Refusal | undefined {
  const [cell, { starts, goals }] = [cellOf(point), endsOf(scene)];
  const isHere = (other: Cell): boolean => isSame(other, cell);
  const dragStart = drag(scene, (to) => edits.moveStart(scene, to));
  switch (tool.name) {
    case "move":
      return undefined;
    case "wall": {
      const isOnAMark = scene.kind === "cells" || Math.max(...point.map((place) => Math.abs((place % 1) - 0.5))) < 0.5 - STEP / 2;
      if (isOnAMark && starts.some(isHere)) return dragStart;
      if (isOnAMark && goals.some(isHere)) return drag(scene, (to) => edits.moveGoal(scene, cell, to));
      if (scene.kind === "edges") return strokeOfEdges(tool, scene, point);
      return strokeOfCells(scene, point, (now, cells) => edits.setWallCells(now, cells, !isWall(scene, cell)));
    }
    case "cost":
      if (scene.kind === "edges") return "Costs need walls that are whole cells. Choose those in the panel Maze.";
      return strokeOfCells(scene, point, (now, cells) => edits.setCosts(now, cells, costOf(scene, cell) === tool.cost ? 1 : tool.cost));
    case "start":
      return starts.length ? dragStart : "There is no start while the rule “Start anywhere” is on.";
    case "goal":
      return goals.length ? strokeOfGoal(scene, cell) : "There is no goal while the rule “End anywhere” or “Return to start” is on.";
    case "visit":
      return once(edits.toggleVisit(scene, cell));
    case "via":
      return once(edits.toggleVia(scene, cell, tool.moves));
    default:
      return once(nearestSide(scene, point).reduce((each, side) => useOnSide(tool, each, side), scene));
  }
}
