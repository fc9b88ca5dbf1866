/** From whatever a user has to a maze's model. */

import { bound, cell, checkNames, each, flag, isIterable, natural, shown, text } from "./arguments.js";
import type { Call } from "./calls.js";
import type { Cell } from "./cells.js";
import { RatmazeError } from "./errors.js";
import type { Model, Plan } from "./protocol.js";
import type { MazeOptions } from "./types.js";

export const MAX_SIDE = 1024;
/** Well above any spelling of a 1024x1024 maze. */
const MAX_FILE_BYTES = 64 << 20;
const DEFAULT_MEMORY = 2 ** 30;
/** The largest block that Rust can have in 32 bits. */
const MAX_MEMORY = 2 ** 31 - 1;
const SIDES = ["down", "left", "right", "up"] as const;
const OPTIONS: (keyof MazeOptions)[] = ["start", "goals", "wallBits", "downRight", "memory", "open", "arrows"];

type Row = string | ArrayLike<unknown>;

/** Checks and copies the options at once, and gives what makes the model of a source: itself, or the call that reads it. */
export function reader(options: MazeOptions): (source: unknown) => Model | Call<Model> {
  checkNames(options, OPTIONS);
  const starts = options.start === undefined ? [] : [end("start", options.start)];
  const goals = each("goals", typeof options.goals === "string" ? [options.goals] : options.goals, end);
  const downRight = flag("downRight", options.downRight);
  const memory = bound("memory", options.memory ?? DEFAULT_MEMORY, MAX_MEMORY);
  const choices = {
    open: options.open === undefined ? null : text("open", options.open),
    start: options.start === undefined ? null : marksOf(starts),
    goals: options.goals === undefined ? null : marksOf(goals),
    arrows: flag("arrows", options.arrows),
  };
  if (options.wallBits !== undefined) checkNames(options.wallBits, SIDES);
  const wallBits = SIDES.map((side) => (options.wallBits ? natural(`wallBits.${side}`, options.wallBits[side], 255) : 0));
  if (options.wallBits && !wallBits.some(Boolean)) throw new RangeError("wallBits must name at least one bit");

  const model = ([plan, notes]: [Plan, string[]?], bytes: Uint8Array): Model => ({
    plan: { ...plan, start: cellsOf(starts)[0] ?? plan.start, goals: plan.goals && [...plan.goals, ...cellsOf(goals)], downRight },
    bytes,
    notes,
    memory,
  });
  return (source) => {
    const content = contentOf(source);
    if (content instanceof Uint8Array) {
      if (wallBits.some(Boolean)) throw new TypeError("wallBits is for rows of numbers, not for text");
      return { request: { read: choices }, bytes: content, finish: model };
    }
    if (choices.open !== null) throw new TypeError("open is for text; in rows of numbers, 1 is open");
    if (choices.arrows) throw new TypeError("arrows is for text; give oneWay to a question");
    if (choices.start || choices.goals) throw new TypeError("a character as the start or a goal is for text");
    const [rows, columns] = [content.length, content[0]?.length ?? 0];
    const [hasStart, hasGoal] = [choices.start !== null, choices.goals !== null];
    const plan: Plan = {
      rows,
      columns,
      wallBits,
      start: [0, 0],
      goals: hasGoal ? [] : [[rows - 1, columns - 1]],
      downRight,
      slopes: [],
      origin: [[false, false, hasStart, hasGoal], null],
    };
    return model([plan], numbers(content, columns, wallBits.some(Boolean)));
  };
}

/** Allows emoji modifiers after the first character. The library has this test too, but a call for each cell would be slow. */
const isCharacter = (value: string): boolean => /^.[^\p{ASCII}\p{L}\p{N}]*$/u.test(value);

function end(name: string, value: unknown): Cell | string {
  if (typeof value !== "string") return cell(name, value);
  if (isCharacter(value)) return text(name, value);
  throw new TypeError(`${name} must be [row, column] or one character, not ${shown(value)}`);
}

const cellsOf = (ends: (Cell | string)[]): Cell[] => ends.filter((each) => typeof each !== "string");

const marksOf = (ends: (Cell | string)[]): string => ends.filter((each) => typeof each === "string").join("");

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new RatmazeError("BadText", `a maze's text has at most ${MAX_FILE_BYTES >> 20} MiB`);
}

/** The bytes of a `.maz` file or of UTF-8, or else rows of numbers. */
function contentOf(source: unknown): Uint8Array | Row[] {
  if (typeof source === "string") {
    checkFileSize(source.length);
    return new TextEncoder().encode(source);
  }
  if (source instanceof ArrayBuffer || source instanceof Uint8Array) {
    checkFileSize(source.byteLength);
    const bytes = new Uint8Array(source);
    const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
    return encoding ? contentOf(new TextDecoder(encoding).decode(bytes)) : bytes;
  }
  if (!isIterable(source)) throw new TypeError(`a maze is text, a file's bytes or rows, not ${shown(source)}`);
  const rows: Row[] = [];
  for (const row of source) {
    if (typeof row !== "string" && !(isIterable(row) && "length" in row)) {
      throw new TypeError(`row ${rows.length} must be an array or a string, not ${shown(row)}`);
    }
    // Text may have a heading, and a drawing has two lines for each row.
    if (rows.push(row as Row) > 3 * MAX_SIDE) throw badSize();
  }
  const isText = typeof rows[0] === "string" || typeof rows[0]?.[0] === "string";
  return isText ? contentOf(rows.map(line).join("\n")) : rows;
}

function line(row: Row, index: number): string {
  if (typeof row === "string") return row.replace(/\r?\n$/, "");
  const symbol = (value: unknown, column: number): string => {
    if (typeof value === "string" && isCharacter(value)) return value;
    throw new TypeError(`a cell of text is one character, and cell ${index},${column} is ${shown(value)}`);
  };
  return Array.from(row, symbol).join("");
}

function badSize(): RatmazeError {
  return new RatmazeError("BadSize", `a maze has 1 to ${MAX_SIDE} rows and columns`);
}

function numbers(rows: Row[], columns: number, areWallBits: boolean): Uint8Array {
  if (Math.min(rows.length, columns) < 1 || Math.max(rows.length, columns) > MAX_SIDE) throw badSize();
  const bytes = new Uint8Array(rows.length * columns);
  const [most, meaning] = areWallBits ? [255, "a byte of wall bits"] : [1, "1 (open) or 0 (wall)"];
  rows.forEach((row, index) => {
    if (row.length !== columns) {
      const why = `the rows differ in length: row ${index} has ${row.length} cells, and row 0 has ${columns}`;
      throw new RatmazeError("RaggedRows", why);
    }
    for (let column = 0; column < columns; column++) {
      const value = row[column];
      const number = ["number", "bigint", "boolean"].includes(typeof value) ? Number(value) : NaN;
      if (!Number.isInteger(number) || number < 0 || number > most) {
        throw new RatmazeError("BadCell", `cell ${index},${column} must be ${meaning}, not ${shown(value)}`);
      }
      bytes[index * columns + column] = number;
    }
  });
  return bytes;
}
