/** From a mouse, a finger or the keys to edits. */

import type { Cell, Move, Passage } from "ratmaze";
import type { Board } from "./board.js";
import { chosen, input, part, tell } from "./dom.js";
import * as edits from "./edits.js";
import { after, endOf, hasGoals, hasWall, isInside, isSame, isWall, type Scene } from "./scene.js";
import type { Store } from "./store.js";

const KEYS: Record<string, Move> = { ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R", ArrowUp: "U" };

const HINTS: Record<string, string> = {
  wall: "Draw or erase walls. Drag S and G to move them.",
  start: "Put the start on a cell.",
  goal: "Add or remove goals. A path ends on the first that it reaches.",
  visit: "Mark cells that a path must visit, in any order.",
  via: "Number the cells that a path must visit in order.",
  cross: "Mark sides of cells that a path must cross.",
  oneWay: "Mark the side by which a path may leave a cell, but not enter it.",
};

/** In cells: how near to a side a stroke must come, and how far it must keep from the corners. */
const REACH = 0.25;

/** What a stroke does at each point that it passes. */
type Stroke = (scene: Scene, point: Cell) => Scene;

const cellOf = (point: Cell): Cell => [Math.floor(point[0]), Math.floor(point[1])];

/** The nearest side of a point's cell, if it leads to another cell. When `isStrict`, it must be near and clear. */
function sideOf(scene: Scene, point: Cell, isStrict: boolean): Passage | undefined {
  const [row, column] = cellOf(point);
  const [y, x] = [point[0] - row - 0.5, point[1] - column - 0.5];
  const move = Math.abs(y) > Math.abs(x) ? (y > 0 ? "D" : "U") : x > 0 ? "R" : "L";
  const isClear = Math.abs(y) > 0.5 - REACH !== Math.abs(x) > 0.5 - REACH;
  const passage: Passage = [row, column, move];
  return (isClear || !isStrict) && isInside(scene, endOf(passage)) ? passage : undefined;
}

function isForSides(tool: string, scene: Scene): boolean {
  return tool === "cross" || tool === "oneWay" || (tool === "wall" && scene.kind === "edges");
}

function useOnSide(tool: string, scene: Scene, side: Passage): Scene {
  if (tool === "cross" || tool === "oneWay") return edits.togglePassage(scene, tool, side);
  return edits.setWallEdge(scene, side, !hasWall(scene, side));
}

function useOnCell(tool: string, scene: Scene, cell: Cell): Scene {
  const moves = input("via-moves");
  switch (tool) {
    case "start":
      return edits.moveStart(scene, cell);
    case "goal":
      return edits.toggleGoal(scene, cell);
    case "visit":
      return edits.toggleVisit(scene, cell);
    case "via":
      return moves.reportValidity() ? edits.toggleVia(scene, cell, moves.value ? moves.valueAsNumber : undefined) : scene;
    default:
      return edits.setWallCell(scene, cell, !isWall(scene, cell));
  }
}

/** Dragging the start or a goal, which pass over walls and do not open them. */
function dragOf(scene: Scene, cell: Cell): Stroke | undefined {
  const overFloor = (move: (now: Scene, to: Cell) => Scene): Stroke => (now, point) =>
    isWall(now, cellOf(point)) ? now : move(now, cellOf(point));
  const goal = hasGoals(scene.rules) ? scene.goals.findIndex((each) => isSame(each, cell)) : -1;
  if (isSame(scene.start, cell) && !scene.rules.startAnywhere) return overFloor(edits.moveStart);
  return goal < 0 ? undefined : overFloor((now, to) => edits.moveGoal(now, goal, to));
}

/** The edit of a press at a point, and the stroke that may follow. A stroke of walls draws or erases as it began. */
function press(tool: string, scene: Scene, point: Cell): [Scene, Stroke?] {
  const cell = cellOf(point);
  const isOnASide = scene.kind === "edges" && sideOf(scene, point, true) !== undefined;
  const drag = tool === "wall" && !isOnASide ? dragOf(scene, cell) : undefined;
  if (drag) return [scene, drag];
  if (tool === "wall" && scene.kind === "cells") {
    const wall = !isWall(scene, cell);
    return [edits.setWallCell(scene, cell, wall), (now, at) => edits.setWallCell(now, cellOf(at), wall)];
  }
  if (!isForSides(tool, scene)) {
    const next = useOnCell(tool, scene, cell);
    return [next, tool === "start" || tool === "goal" ? dragOf(next, cell) : undefined];
  }
  const side = sideOf(scene, point, false);
  if (!side) return [scene];
  if (tool !== "wall") return [useOnSide(tool, scene, side)];
  const wall = !hasWall(scene, side);
  const stroke: Stroke = (now, at) => {
    const next = sideOf(now, at, true);
    return next ? edits.setWallEdge(now, next, wall) : now;
  };
  return [edits.setWallEdge(scene, side, wall), stroke];
}

export class Editor {
  /** The cell that is pointed at, or that the keys are on. */
  #cursor: Cell = [0, 0];
  #stroke?: { paint: Stroke; last: Cell; hasEdited: boolean };
  readonly #board: Board;
  readonly #store: Store;
  readonly #onCursor: (isByKey: boolean) => void;

  constructor(board: Board, store: Store, onCursor: (isByKey: boolean) => void) {
    this.#board = board;
    this.#store = store;
    this.#onCursor = onCursor;
    const { canvas } = board;
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = () => (this.#stroke = undefined);
    canvas.onkeydown = (event) => this.#key(event);
    canvas.onfocus = canvas.onblur = () => onCursor(true);
    const explain = (): void => {
      part("tool-hint").textContent = HINTS[chosen("tool")] ?? "";
      part("via-field").hidden = chosen("tool") !== "via";
    };
    part("tools").onchange = explain;
    explain();
  }

  get cursor(): Cell {
    const { rows, columns } = this.#store.scene;
    return [Math.min(this.#cursor[0], rows - 1), Math.min(this.#cursor[1], columns - 1)];
  }

  #press(event: PointerEvent): void {
    const [scene, point] = [this.#store.scene, this.#board.locate(event)];
    if (event.button !== 0 || !event.isPrimary || !isInside(scene, point)) return;
    this.#board.canvas.setPointerCapture(event.pointerId);
    const [next, paint] = press(chosen("tool"), scene, point);
    this.#stroke = paint && { paint, last: point, hasEdited: next !== scene };
    this.#point(point);
    this.#store.edit(next);
  }

  #move(event: PointerEvent): void {
    const [stroke, point] = [this.#stroke, this.#board.locate(event)];
    this.#point(point);
    if (!stroke || !event.isPrimary) return;
    // A quick pointer leaps, and the stroke must have no gaps.
    const [down, right] = [point[0] - stroke.last[0], point[1] - stroke.last[1]];
    const steps = Math.ceil(Math.hypot(down, right) / REACH);
    let scene = this.#store.scene;
    for (let step = steps - 1; step >= 0; step--) {
      const at: Cell = [point[0] - (down * step) / steps, point[1] - (right * step) / steps];
      if (isInside(scene, at)) scene = stroke.paint(scene, at);
    }
    stroke.last = point;
    if (scene === this.#store.scene) return;
    if (stroke.hasEdited) this.#store.set(scene);
    else this.#store.edit(scene);
    stroke.hasEdited = true;
  }

  #point(point: Cell): void {
    if (!isInside(this.#store.scene, point) || isSame(cellOf(point), this.#cursor)) return;
    this.#cursor = cellOf(point);
    this.#onCursor(false);
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [scene, cell, tool, move] = [this.#store.scene, this.cursor, chosen("tool"), KEYS[event.key]];
    const shortcut = { s: "start", g: "goal" }[event.key.toLowerCase()];
    if (move && !isInside(scene, after(cell, move))) {
      // The edge of the maze is always a wall.
    } else if (move && event.shiftKey && isForSides(tool, scene)) {
      this.#store.edit(useOnSide(tool, scene, [...cell, move]));
    } else if (move) {
      this.#cursor = after(cell, move);
    } else if (shortcut) {
      this.#store.edit(useOnCell(shortcut, scene, cell));
    } else if (event.key !== " " && event.key !== "Enter") {
      return;
    } else if (isForSides(tool, scene)) {
      tell("This tool draws on the side of a cell: press Shift and an arrow key.");
    } else {
      this.#store.edit(useOnCell(tool, scene, cell));
    }
    event.preventDefault();
    this.#onCursor(true);
  }
}
