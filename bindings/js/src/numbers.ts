/** From rows of numbers to the bytes of a maze's cells. */

import { shown } from "./arguments.js";
import { RatmazeError } from "./errors.js";

export const MAX_SIDE = 1024;
const MOST_COST = 65_535;

/** What the numbers are. An array lists those that are open. */
export type Meaning = "cells" | "wallBits" | "costs" | number[];

const EXPECTED = {
  cells: [1, "1 (open) or 0 (wall)", "; name the open numbers with `open`, or if they are costs, add `costs`"],
  wallBits: [255, "a byte of wall bits", ""],
  costs: [MOST_COST, `a whole number up to ${MOST_COST}`, "; scale the costs and round them"],
} as const;

export function badSize(): RatmazeError {
  return new RatmazeError("BadSize", `a maze has 1 to ${MAX_SIDE} rows and columns`);
}

/** A byte for each cell, or two with the low one first if a cost needs them. */
export function cellBytes(rows: ArrayLike<unknown>[], meaning: Meaning): Uint8Array {
  const columns = rows[0]?.length ?? 0;
  if (Math.min(rows.length, columns) < 1 || Math.max(rows.length, columns) > MAX_SIDE) throw badSize();
  const cells = new Uint16Array(rows.length * columns);
  const [most, expected, advice] = Array.isArray(meaning) ? [1, "a number", ""] : EXPECTED[meaning];
  rows.forEach((row, index) => {
    if (row.length !== columns) {
      const why = `the rows differ in length: row ${index} has ${row.length} cells, and row 0 has ${columns}`;
      throw new RatmazeError("RaggedRows", why);
    }
    for (let column = 0; column < columns; column++) {
      const value = row[column];
      let number = ["number", "bigint", "boolean"].includes(typeof value) ? Number(value) : NaN;
      if (Array.isArray(meaning) && !Number.isNaN(number)) number = Number(meaning.includes(number));
      else if (meaning === "costs" && (number < 0 || number === Infinity)) number = 0;
      if (!Number.isInteger(number) || number < 0 || number > most) {
        throw new RatmazeError("BadCell", `cell ${index},${column} must be ${expected}, not ${shown(value)}${advice}`);
      }
      cells[index * columns + column] = number;
    }
  });
  if (cells.every((cell) => cell <= 255)) return new Uint8Array(cells);
  return new Uint8Array(2 * cells.length).map((_, at) => cells[at >> 1]! >> (8 * (at & 1)));
}
