/** Which part of the maze the board shows, and how large. */

import type { Cell } from "ratmaze";
import type { Scene } from "./scene.js";

/** In CSS pixels. */
const MARGIN = 4;
const LARGEST_CELL = 120;

/** In CSS pixels: the side of a cell, and where the maze's top left corner lies on the canvas. */
export interface Frame {
  side: number;
  left: number;
  top: number;
}

/** A place on the canvas, in CSS pixels. */
export type Spot = readonly [x: number, y: number];

export class View {
  #rows = 1;
  #columns = 1;
  #zoom = 1;
  /** The point of the maze at the middle of the canvas. */
  #centre: Cell = [0, 0];
  readonly #canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  get frame(): Frame {
    const side = this.#fitting * this.#zoom;
    // The maze always covers the middle of the canvas.
    const corner = (room: number, cells: number, centre: number): number =>
      this.isZoomed ? room / 2 - Math.min(Math.max(centre, 0), cells) * side : Math.round((room - cells * side) / 2);
    const { clientWidth, clientHeight } = this.#canvas;
    return { side, left: corner(clientWidth, this.#columns, this.#centre[1]), top: corner(clientHeight, this.#rows, this.#centre[0]) };
  }

  /** A maze of another size is shown whole. */
  follow({ rows, columns }: Scene): void {
    if (rows !== this.#rows || columns !== this.#columns) this.showAll();
    this.#rows = rows;
    this.#columns = columns;
  }

  showAll(): void {
    this.#zoom = 1;
  }

  /** The row and the column of a spot, with their fractions. */
  pointAt([x, y]: Spot): Cell {
    const { side, left, top } = this.frame;
    return [(y - top) / side, (x - left) / side];
  }

  spotOf([row, column]: Cell): Spot {
    const { side, left, top } = this.frame;
    return [left + column * side, top + row * side];
  }

  /** Zooms by a `factor`, and brings the point that was at one spot to another. */
  move(from: Spot, to: Spot, factor = 1): void {
    const [row, column] = this.pointAt(from);
    this.#zoom = Math.max(1, Math.min(this.#zoom * factor, LARGEST_CELL / this.#fitting));
    const [side, { clientWidth, clientHeight }] = [this.#fitting * this.#zoom, this.#canvas];
    this.#centre = [row + (clientHeight / 2 - to[1]) / side, column + (clientWidth / 2 - to[0]) / side];
  }

  /** Pans as little as it takes to show a cell. */
  reveal([row, column]: Cell): void {
    const [spot, room] = [this.spotOf([row + 0.5, column + 0.5]), this.frame.side];
    const within = (place: number, size: number): number => Math.min(Math.max(place, room), size - room);
    this.move(spot, [within(spot[0], this.#canvas.clientWidth), within(spot[1], this.#canvas.clientHeight)]);
  }

  /** The side of a cell when the whole maze is shown. Whole pixels keep the lines sharp. */
  get #fitting(): number {
    const { clientWidth, clientHeight } = this.#canvas;
    const side = Math.min((clientWidth - 2 * MARGIN) / this.#columns, (clientHeight - 2 * MARGIN) / this.#rows, LARGEST_CELL);
    return side >= 8 ? Math.floor(side) : Math.max(side, 0.01);
  }
}
