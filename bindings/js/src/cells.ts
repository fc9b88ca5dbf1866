/** Cells and the moves between them. */

/** A row and a column, counted from zero at the top left. */
export type Cell = readonly [row: number, column: number];

/** Down, left, right or up. */
export type Move = "D" | "L" | "R" | "U";

/** A cell, and the move from there. */
export type Passage = readonly [row: number, column: number, move: Move];

/** A cell and, if that is fixed, the number of moves that lead there. */
export type Via = readonly [row: number, column: number, moves?: number | null];

export const STEPS: Readonly<Record<Move, Cell>> = { D: [1, 0], L: [0, -1], R: [0, 1], U: [-1, 0] };
