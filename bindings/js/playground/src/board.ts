/** Paints a scene and its answer. Each thing has a shape or a letter of its own, beside its colour. */

import type { Cell, Passage } from "ratmaze";
import { colouring, coloursOf, groundOf } from "./ground.js";
import { endsOf, hasCosts, indexOf, STEPS, WALL_BITS, type Place, type Scene } from "./scene.js";
import type { Frame } from "./view.js";

/** In CSS pixels. Cells smaller than `LEAST_LINED` are only pixels, and smaller than the next two get no grid and no numbers. */
const LEAST_LINED = 4;
const LEAST_RULED = 8;
const LEAST_WRITTEN = 20;
const LEAST_MARK = 12;

/** What is shown on the maze. */
export interface Overlay {
  /** The points that a path's line joins. */
  line?: Cell[];
  /** For each cell, its share of the paths. */
  heat?: Float64Array;
}

type Paint = "floor" | "hatch" | "edge" | "line" | "ink" | "path" | "start" | "goal" | "rule";

export function paint(canvas: HTMLCanvasElement, frame: Frame, scene: Scene, overlay: Overlay, cursor?: Cell): void {
  const painter = new Painter(canvas, frame, scene);
  painter.ground(overlay.heat);
  painter.walls();
  if (overlay.line) painter.line(overlay.line);
  painter.numbers(overlay.heat);
  painter.rules();
  painter.badges();
  if (cursor) painter.cursor(cursor);
}

/** All its drawing is in cells, and covers only those in view. */
class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #scene: Scene;
  readonly #side: number;
  readonly #leastMark: number;
  /** The first cell in view, and the one past the last. */
  readonly #from: Cell;
  readonly #to: Cell;

  constructor(canvas: HTMLCanvasElement, { side, left, top }: Frame, scene: Scene) {
    const [width, height, ratio] = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio];
    this.#pen = Object.assign(canvas, { width: Math.round(width * ratio), height: Math.round(height * ratio) }).getContext("2d")!;
    this.#pen.setTransform(side * ratio, 0, 0, side * ratio, left * ratio, top * ratio);
    this.#pen.lineCap = this.#pen.lineJoin = "round";
    this.#scene = scene;
    this.#side = side;
    this.#leastMark = Math.min(LEAST_MARK, height / 16);
    this.#from = [Math.max(0, Math.floor(-top / side)), Math.max(0, Math.floor(-left / side))];
    this.#to = [Math.min(scene.rows, Math.ceil((height - top) / side)), Math.min(scene.columns, Math.ceil((width - left) / side))];
  }

  ground(heat?: Float64Array): void {
    const [{ rows, columns, kind }, thin] = [this.#scene, 1 / this.#side];
    const image = groundOf(this.#scene, heat, kind === "edges" && this.#side < LEAST_LINED);
    this.#pen.imageSmoothingEnabled = this.#side * devicePixelRatio * columns < image.width;
    this.#pen.drawImage(image, 0, 0, columns, rows);
    if (this.#side < LEAST_RULED) return;
    this.#use("line");
    this.#pen.globalAlpha = 0.6;
    for (let row = this.#from[0]; row < this.#to[0]; row++) this.#pen.fillRect(0, row, columns, thin);
    for (let column = this.#from[1]; column < this.#to[1]; column++) this.#pen.fillRect(column, 0, thin, rows);
    this.#pen.globalAlpha = 1;
  }

  walls(): void {
    const [{ rows, columns, kind, cells }, pen] = [this.#scene, this.#pen];
    const thick = Math.min(0.25, Math.max(0.1, 2 / this.#side));
    if (kind === "cells" && this.#side >= LEAST_RULED) {
      // Stripes tell a wall from any shade of a scale.
      this.#use("hatch", 1 / this.#side);
      this.#eachCell((at, [y, x]) => {
        for (const cut of cells[at] ? [] : [0.5, 1, 1.5]) {
          const [low, high] = [Math.max(0, cut - 1), Math.min(1, cut)];
          pen.moveTo(x + low, y + high);
          pen.lineTo(x + high, y + low);
        }
      });
      pen.stroke();
    }
    this.#use("edge", Math.min(Math.max(thick, 1 / this.#side), 4 / this.#side));
    pen.strokeRect(0, 0, columns, rows);
    if (kind === "cells" || this.#side < LEAST_LINED) return;
    this.#eachCell((at, [y, x]) => {
      if (cells[at]! & WALL_BITS.down) pen.fillRect(x - thick / 2, y + 1 - thick / 2, 1 + thick, thick);
      if (cells[at]! & WALL_BITS.right) pen.fillRect(x + 1 - thick / 2, y - thick / 2, thick, 1 + thick);
    });
  }

  line(points: Cell[]): void {
    const [first, last, beforeLast] = [points[0]!, points.at(-1)!, points.at(-2)];
    // A long line is quick to draw only if it is thinner than a pixel.
    const isHair = this.#side < LEAST_LINED && points.length > 20_000;
    this.#use("path", isHair ? 0.99 / this.#side / devicePixelRatio : Math.max(0.2, 1.5 / this.#side));
    for (const point of points) this.#pen[this.#isNear(point) ? "lineTo" : "moveTo"](point[1] + 0.5, point[0] + 0.5);
    this.#pen.stroke();
    this.#use("path");
    this.#pen.arc(first[1] + 0.5, first[0] + 0.5, 0.22, 0, 2 * Math.PI);
    this.#pen.fill();
    if (beforeLast) this.#arrow(last, [Math.sign(last[0] - beforeLast[0]), Math.sign(last[1] - beforeLast[1])], 0.23);
  }

  /** Each cell's percentage of the paths, or else its cost, which keeps out of the way of a path. */
  numbers(heat?: Float64Array): void {
    if (this.#side < LEAST_WRITTEN || !(heat || hasCosts(this.#scene))) return;
    const [{ cells }, colourAt] = [this.#scene, colouring(this.#scene, heat)];
    const ends = new Set(Object.values(endsOf(this.#scene)).flat().map((end) => indexOf(this.#scene, end)));
    this.#eachCell((at, [row, column]) => {
      const [[red, green, blue], share] = [colourAt(at), heat?.[at] ?? 0];
      this.#pen.fillStyle = 3 * red + 6 * green + blue > 1300 ? "#1d2330" : "#ffffff";
      if (share && !ends.has(at)) this.#write(percent(share), [row, column], 0.34);
      else if (!heat && cells[at]! > 1) this.#write(String(cells[at]), cells[at]! > 9 ? [row - 0.28, column] : [row - 0.26, column - 0.28], 0.32);
    });
  }

  rules(): void {
    const [{ visit, cross, oneWay }, pen] = [this.#scene.rules, this.#pen];
    const middle = ([row, column, move]: Passage): Cell => [row + STEPS[move][0] / 2, column + STEPS[move][1] / 2];
    this.#use("rule", 0.07);
    for (const [row, column] of visit) {
      pen.moveTo(column + 0.5, row + 0.05);
      for (const [x, y] of [[0.95, 0.5], [0.5, 0.95], [0.05, 0.5], [0.5, 0.05]] as const) pen.lineTo(column + x, row + y);
    }
    for (const [row, column] of cross.map(middle)) {
      pen.moveTo(column + 0.72, row + 0.5);
      pen.arc(column + 0.5, row + 0.5, 0.22, 0, 2 * Math.PI);
    }
    pen.stroke();
    for (const passage of oneWay) this.#arrow(middle(passage), STEPS[passage[2]], 0.17);
  }

  /** The numbers, the start and the goals. Where they share a cell, the letters move to its corners. */
  badges(): void {
    const [scene, { starts, goals }, { via, everyCell }] = [this.#scene, endsOf(this.#scene), this.#scene.rules];
    const isNumbrix = everyCell && via.every((clue) => clue[2] != null);
    via.forEach((clue, order) => {
      const timed = isNumbrix ? String(clue[2]! + 1) : `${order + 1}@${clue[2]}`;
      this.#badge(clue, "rule", clue[2] == null ? String(order + 1) : timed, 0.66, 0.3);
    });
    const letters = (cells: Cell[], others: Place[], corner: number, paint: Paint, letter: string, roundness: number): void => {
      const taken = new Set([...via, ...others].map((cell) => indexOf(scene, cell)));
      for (const [row, column] of cells) {
        const shift = taken.has(indexOf(scene, [row, column])) ? corner : 0;
        this.#badge([row + shift, column + shift], paint, letter, shift ? 0.4 : 0.66, roundness);
      }
    };
    letters(goals, starts, 0.29, "goal", "G", 0.08);
    letters(starts, goals, -0.29, "start", "S", 0.5);
  }

  cursor([row, column]: Cell): void {
    this.#use("ink", 3 / this.#side);
    this.#pen.setLineDash([0.12, 0.12]);
    this.#pen.lineCap = "butt";
    this.#pen.strokeRect(column + 0.08, row + 0.08, 0.84, 0.84);
  }

  #eachCell(visit: (at: number, cell: Cell) => void): void {
    for (let row = this.#from[0]; row < this.#to[0]; row++) {
      for (let column = this.#from[1]; column < this.#to[1]; column++) visit(row * this.#scene.columns + column, [row, column]);
    }
  }

  #isNear([row, column]: Place): boolean {
    return row >= this.#from[0] - 2 && row < this.#to[0] + 2 && column >= this.#from[1] - 2 && column < this.#to[1] + 2;
  }

  #use(paint: Paint, lineWidth = 0.05): void {
    this.#pen.fillStyle = this.#pen.strokeStyle = `rgb(${String(coloursOf(paint))})`;
    this.#pen.lineWidth = lineWidth;
    this.#pen.beginPath();
  }

  #arrow([row, column]: Place, [down, right]: Cell, size: number): void {
    const [x, y] = [column + 0.5, row + 0.5];
    this.#pen.beginPath();
    this.#pen.moveTo(x + size * right, y + size * down);
    for (const side of [size, -size]) this.#pen.lineTo(x - size * right + side * down, y - size * down + side * right);
    this.#pen.fill();
  }

  #badge([row, column]: Place, paint: Paint, text: string, size: number, roundness: number): void {
    if (!this.#isNear([row, column])) return;
    const side = size * Math.max(1, this.#leastMark / 0.66 / this.#side);
    this.#use(paint, side / 16);
    this.#pen.roundRect(column + (1 - side) / 2, row + (1 - side) / 2, side, side, roundness * side);
    this.#pen.fill();
    this.#pen.strokeStyle = this.#pen.fillStyle = `rgb(${String(coloursOf("floor"))})`;
    this.#pen.stroke();
    this.#write(text, [row, column], side * Math.min(0.7, 1.25 / text.length));
  }

  #write(text: string, [row, column]: Cell, size: number): void {
    // A font of less than a pixel would not be scaled up well.
    this.#pen.save();
    this.#pen.scale(1 / this.#side, 1 / this.#side);
    Object.assign(this.#pen, { font: `bold ${size * this.#side}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
    this.#pen.fillText(text, (column + 0.5) * this.#side, (row + 0.5 + size / 16) * this.#side);
    this.#pen.restore();
  }
}

/** Only all the paths are 100. */
function percent(share: number): string {
  if (share < 0.005) return "<1";
  return share < 1 && share >= 0.995 ? ">99" : String(Math.round(100 * share));
}
