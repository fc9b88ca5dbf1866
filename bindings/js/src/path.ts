import { STEPS, type Cell, type Move } from "./cells.js";

/**
 * A path through a maze. `String(path)` gives its moves, such as `"RDDRDR"`; if it may start
 * anywhere, after its start, as in `"2,0 RRU"`. Whatever takes a path also takes that text.
 */
export class Path {
  readonly start: Cell;
  /** One of D, L, R and U for each move. */
  readonly moves: string;
  readonly #text: string;

  /** @internal */
  constructor(text: string, start: Cell) {
    const space = text.indexOf(" ");
    const [row = start[0], column = start[1]] = space < 0 ? [] : text.slice(0, space).split(",").map(Number);
    this.start = [row, column];
    this.moves = text.slice(space + 1);
    this.#text = text;
  }

  /** The number of moves. */
  get length(): number {
    return this.moves.length;
  }

  /** The cells from the start to the end, both included. */
  cells(): Cell[] {
    let [row, column] = this.start;
    const after = (move: string): Cell => {
      const [down, right] = STEPS[move as Move];
      return [(row += down), (column += right)];
    };
    return [this.start, ...Array.from(this.moves, after)];
  }

  toString(): string {
    return this.#text;
  }

  toJSON(): string {
    return this.#text;
  }
}
