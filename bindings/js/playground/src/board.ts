/** Paints a scene and its answer. Each thing has a shape or a letter of its own, beside its colour. */

import type { Cell, Heat, Passage, Path } from "ratmaze";
import { share } from "./dom.js";
import { cellAt, hasGoals, STEPS, WALL_BITS, type Place, type Scene } from "./scene.js";

/** In CSS pixels. Cells smaller than `LEAST_RULED` get no grid, and smaller than `LEAST_WRITTEN` no numbers. */
const MARGIN = 4;
const LARGEST_CELL = 96;
const LEAST_RULED = 6;
const LEAST_WRITTEN = 26;
const LEAST_MARK = 12;
/** The most of the window's height that the board takes. */
const MOST_HEIGHT = 0.62;

/** What is shown on the maze. */
export interface Overlay {
  path?: Path;
  /** The path goes from side to side of its cells, which makes a staircase a diagonal. */
  isSmooth?: boolean;
  heat?: Heat;
}

type Colour = "floor" | "wall" | "line" | "ink" | "path" | "start" | "goal" | "rule" | "heat";

export class Board {
  readonly canvas: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D;
  /** The side of a cell, in CSS pixels. All drawing is in cells. */
  #side = 1;

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
    this.#pen = canvas.getContext("2d")!;
  }

  /** Where a pointer is, in rows and columns with their fractions. */
  locate({ clientX, clientY }: MouseEvent): Cell {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [(clientY - top - MARGIN) / this.#side, (clientX - left - MARGIN) / this.#side];
  }

  paint(scene: Scene, overlay: Overlay, cursor?: Cell): void {
    this.#fit(scene);
    this.#use("floor");
    this.#pen.fillRect(0, 0, scene.columns, scene.rows);
    if (this.#side >= LEAST_RULED) this.#grid(scene);
    if (overlay.heat) this.#heat(scene, overlay.heat);
    this.#walls(scene);
    if (overlay.path) this.#path(overlay.path, overlay.isSmooth ?? false);
    this.#rules(scene);
    if (hasGoals(scene.rules) || scene.question === "route") for (const goal of scene.goals) this.#end(goal, "goal");
    if (!scene.rules.startAnywhere || scene.question === "route") this.#end(scene.start, "start");
    if (cursor) {
      this.#use("ink", 3 / this.#side);
      this.#pen.setLineDash([0.12, 0.12]);
      this.#pen.lineCap = "butt";
      this.#pen.strokeRect(cursor[1] + 0.08, cursor[0] + 0.08, 0.84, 0.84);
    }
  }

  #fit({ rows, columns }: Scene): void {
    const width = this.canvas.parentElement!.clientWidth - 2 * MARGIN;
    const side = Math.min(width / columns, (MOST_HEIGHT * innerHeight) / rows, LARGEST_CELL);
    this.#side = side >= LEAST_RULED ? Math.floor(side) : side;
    const size = (cells: number): number => Math.ceil(cells * this.#side) + 2 * MARGIN;
    Object.assign(this.canvas.style, { width: `${size(columns)}px`, height: `${size(rows)}px` });
    Object.assign(this.canvas, { width: size(columns) * devicePixelRatio, height: size(rows) * devicePixelRatio });
    const [scale, margin] = [this.#side * devicePixelRatio, MARGIN * devicePixelRatio];
    this.#pen.setTransform(scale, 0, 0, scale, margin, margin);
    this.#pen.lineCap = this.#pen.lineJoin = "round";
  }

  #use(colour: Colour, lineWidth = 0.05): void {
    this.#pen.fillStyle = this.#pen.strokeStyle = getComputedStyle(this.canvas).getPropertyValue(`--${colour}`);
    this.#pen.lineWidth = lineWidth;
    this.#pen.beginPath();
  }

  #grid({ rows, columns }: Scene): void {
    const thin = 1 / this.#side;
    this.#use("line");
    for (let row = 1; row < rows; row++) this.#pen.fillRect(0, row, columns, thin);
    for (let column = 1; column < columns; column++) this.#pen.fillRect(column, 0, thin, rows);
  }

  #walls(scene: Scene): void {
    const thick = Math.min(0.3, Math.max(0.1, 2 / this.#side));
    this.#use("wall", Math.min(thick, MARGIN / this.#side));
    this.#pen.strokeRect(0, 0, scene.columns, scene.rows);
    if (this.#side < LEAST_RULED) return this.#tinyWalls(scene);
    scene.bytes.forEach((byte, at) => {
      const [y, x] = cellAt(scene, at);
      if (scene.kind === "cells") {
        if (!byte) this.#pen.rect(x, y, 1, 1);
        return;
      }
      if (byte & WALL_BITS.down) this.#pen.rect(x - thick / 2, y + 1 - thick / 2, 1 + thick, thick);
      if (byte & WALL_BITS.right) this.#pen.rect(x + 1 - thick / 2, y - thick / 2, thick, 1 + thick);
    });
    this.#pen.fill();
  }

  /** A million rectangles would take seconds, so these are the pixels of an image: one for a cell, or four with edges. */
  #tinyWalls({ rows, columns, kind, bytes }: Scene): void {
    const each = kind === "cells" ? 1 : 2;
    const image = new ImageData(each * columns, each * rows);
    const cover = (x: number, y: number): number => (image.data[4 * (y * image.width + x) + 3] = 255);
    for (let at = 0; at < bytes.length; at++) {
      const [byte, x, y] = [bytes[at]!, each * (at % columns), each * Math.floor(at / columns)];
      if (kind === "cells" ? !byte : byte) cover(x + each - 1, y + each - 1);
      if (kind === "edges" && byte & WALL_BITS.down) cover(x, y + 1);
      if (kind === "edges" && byte & WALL_BITS.right) cover(x + 1, y);
    }
    const stencil = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
    stencil.putImageData(image, 0, 0);
    stencil.globalCompositeOperation = "source-in";
    stencil.fillStyle = this.#pen.fillStyle;
    stencil.fillRect(0, 0, image.width, image.height);
    this.#pen.imageSmoothingEnabled = this.#side < each;
    this.#pen.drawImage(stencil.canvas, 0, 0, columns, rows);
  }

  /** A square's area is the cell's share of the paths. */
  #heat(scene: Scene, { rows, total }: Heat): void {
    const shares = rows.flat().map((count) => (count ? Math.max(share(count, total), 0.001) : 0));
    this.#use("heat");
    shares.forEach((part, at) => {
      const [[row, column], side] = [cellAt(scene, at), 0.94 * Math.sqrt(part)];
      if (part) this.#pen.fillRect(column + (1 - side) / 2, row + (1 - side) / 2, side, side);
    });
    if (this.#side < LEAST_WRITTEN) return;
    this.#use("ink");
    shares.forEach((part, at) => {
      if (part) this.#write(part < 0.005 ? "<1" : String(Math.round(100 * part)), cellAt(scene, at), 0.34);
    });
  }

  #path(path: Path, isSmooth: boolean): void {
    const cells = path.cells();
    const between = (cell: Cell, at: number): Cell => [(cell[0] + cells[at]![0]) / 2, (cell[1] + cells[at]![1]) / 2];
    const points = isSmooth ? [cells[0]!, ...cells.slice(1).map(between), cells.at(-1)!] : cells;
    // A line thinner than a pixel is quick to draw, however long it is.
    this.#use("path", this.#side < LEAST_RULED ? Math.max(0.4, 0.99 / this.#side / devicePixelRatio) : 0.2);
    for (const [row, column] of points) this.#pen.lineTo(column + 0.5, row + 0.5);
    this.#pen.stroke();
    this.#use("path");
    this.#pen.arc(path.start[1] + 0.5, path.start[0] + 0.5, 0.22, 0, 2 * Math.PI);
    this.#pen.fill();
    const last = path.moves.at(-1) as Passage[2] | undefined;
    if (last) this.#arrow(cells.at(-1)!, STEPS[last], 0.23);
  }

  #arrow([row, column]: Place, [down, right]: Cell, size: number): void {
    const [x, y] = [column + 0.5, row + 0.5];
    this.#pen.beginPath();
    this.#pen.moveTo(x + size * right, y + size * down);
    for (const side of [size, -size]) this.#pen.lineTo(x - size * right + side * down, y - size * down + side * right);
    this.#pen.fill();
  }

  #rules({ rules }: Scene): void {
    const middle = ([row, column, move]: Passage): Cell => [row + STEPS[move][0] / 2, column + STEPS[move][1] / 2];
    this.#use("rule", 0.07);
    for (const [row, column] of rules.visit) {
      this.#pen.moveTo(column + 0.5, row + 0.12);
      for (const [x, y] of [[0.88, 0.5], [0.5, 0.88], [0.12, 0.5], [0.5, 0.12]] as const) this.#pen.lineTo(column + x, row + y);
    }
    for (const [row, column] of rules.cross.map(middle)) {
      this.#pen.moveTo(column + 0.72, row + 0.5);
      this.#pen.arc(column + 0.5, row + 0.5, 0.22, 0, 2 * Math.PI);
    }
    this.#pen.stroke();
    for (const passage of rules.oneWay) this.#arrow(middle(passage), STEPS[passage[2]], 0.17);
    rules.via.forEach((via, order) => this.#badge(via, "rule", `${order + 1}${via[2] == null ? "" : `@${via[2]}`}`, 0.3));
  }

  #end(cell: Cell, kind: "start" | "goal"): void {
    this.#badge(cell, kind, kind === "start" ? "S" : "G", kind === "start" ? 0.5 : 0.08);
  }

  #badge([row, column]: Place, colour: Colour, text: string, roundness: number): void {
    const side = Math.max(0.66, LEAST_MARK / this.#side);
    this.#use(colour);
    this.#pen.roundRect(column + (1 - side) / 2, row + (1 - side) / 2, side, side, roundness * side);
    this.#pen.fill();
    this.#use("floor");
    this.#write(text, [row, column], side * Math.min(0.7, 1.4 / text.length));
  }

  #write(text: string, [row, column]: Cell, size: number): void {
    // A font of less than a pixel would not be scaled up well.
    this.#pen.save();
    this.#pen.scale(1 / this.#side, 1 / this.#side);
    Object.assign(this.#pen, { font: `bold ${size * this.#side}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
    this.#pen.fillText(text, (column + 0.5) * this.#side, (row + 0.53) * this.#side);
    this.#pen.restore();
  }
}
