/** From whatever a user has to a maze's model. */

import { bound, cell, checkNames, each, flag, inRust, isIterable, natural, shown, text } from "./arguments.js";
import type { Call } from "./calls.js";
import type { Cell } from "./cells.js";
import { RatmazeError } from "./errors.js";
import { badSize, cellBytes, MAX_SIDE, type Meaning } from "./numbers.js";
import type { Model, Plan } from "./protocol.js";
import type { MazeOptions } from "./types.js";

/** Well above any spelling of a 1024x1024 maze. */
const MAX_FILE_BYTES = 64 << 20;
const DEFAULT_MEMORY = 2 ** 30;
/** The largest block that Rust can have in 32 bits. */
const MAX_MEMORY = 2 ** 31 - 1;
const SIDES = ["down", "left", "right", "up"] as const;
const SWITCHES = ["arrows", "costs", "zip", "numbrix"] as const;
const SIZES = ["cellWidth", "columns"] as const;
const OPTIONS: (keyof MazeOptions)[] = ["start", "goals", "wallBits", "downRight", "memory", "open", ...SWITCHES, ...SIZES];
const ONLY_FOR_TEXT = {
  arrows: "arrows is for text; give oneWay to a question",
  cellWidth: "cellWidth is for text",
  columns: "columns is for text",
  start: "a character as the start is for text",
  goals: "a character as a goal is for text",
};

type Row = string | ArrayLike<unknown>;

/** Checks and copies the options at once, and gives what makes the model of a source: itself, or the call that reads it. */
export function reader(options: MazeOptions): (source: unknown) => Model | Call<Model> {
  checkNames(options, OPTIONS);
  const starts = options.start === undefined ? [] : [end("start", options.start)];
  const goals = each("goals", typeof options.goals === "string" ? [options.goals] : options.goals, end);
  const downRight = flag("downRight", options.downRight);
  const memory = bound("memory", options.memory ?? DEFAULT_MEMORY, MAX_MEMORY);
  // The options of the library's reader. An empty start or goals means that cells replace the marks.
  const choices = new Map<string, string>();
  if (options.open !== undefined) choices.set("open", openCells(options.open));
  if (options.start !== undefined) choices.set("start", marksOf(starts));
  if (options.goals !== undefined) choices.set("goals", marksOf(goals));
  for (const name of SWITCHES) if (flag(name, options[name])) choices.set(name, "yes");
  for (const name of SIZES) if (options[name] !== undefined) choices.set(name, String(natural(name, options[name])));
  if (options.wallBits !== undefined) checkNames(options.wallBits, SIDES);
  const wallBits = SIDES.map((side) => (options.wallBits ? natural(`wallBits.${side}`, options.wallBits[side], 255) : 0));
  if (options.wallBits && !wallBits.some(Boolean)) throw new RangeError("wallBits must name at least one bit");

  const model = ([plan, notes]: [Plan, string[]?], bytes: Uint8Array): Model => ({
    plan: { ...plan, start: cellsOf(starts)[0] ?? plan.start, goals: plan.goals && [...plan.goals, ...cellsOf(goals)], downRight },
    bytes,
    notes,
    memory,
  });
  const read = (content: string, more: [string, string][] = []): Call<Model> => {
    if (wallBits.some(Boolean)) throw new TypeError("wallBits is for rows of numbers, not for text");
    const entries = [...choices, ...more].map(([name, value]) => [inRust(name), value]);
    return { request: { read: entries }, bytes: new TextEncoder().encode(content), finish: model };
  };
  return (source) => {
    const content = contentOf(source);
    if (typeof content === "string") return read(content);
    const [rows, columns] = [content.length, content[0]?.length ?? 0];
    if (choices.has("zip") || choices.has("numbrix")) {
      return read(content.map((row) => `${Array.from(row).join()},\n`).join(""), [["columns", String(columns)]]);
    }
    for (const [name, message] of Object.entries(ONLY_FOR_TEXT)) if (choices.get(name)) throw new TypeError(message);
    const bytes = cellBytes(content, meaningOf(choices, wallBits.some(Boolean)));
    const plan: Plan = {
      rows,
      columns,
      wallBits,
      costBytes: choices.has("costs") ? bytes.length / (rows * columns) : 0,
      start: [0, 0],
      goals: choices.has("goals") ? [] : [[rows - 1, columns - 1]],
      downRight,
      slopes: [],
      clues: null,
      origin: [[true, choices.has("open"), choices.has("start"), choices.has("goals")], null],
    };
    return model([plan], bytes);
  };
}

/** Numbers become a list such as "0,255". */
function openCells(value: unknown): string {
  if (typeof value === "string") return text("open", value);
  const numbers = isIterable(value) ? [...value] : [value];
  if (!numbers.every(Number.isInteger)) throw new TypeError(`open must be characters or integers, not ${shown(value)}`);
  return numbers.join();
}

function meaningOf(choices: Map<string, string>, hasWallBits: boolean): Meaning {
  const listed = choices.get("open");
  if ([listed !== undefined, choices.has("costs"), hasWallBits].filter(Boolean).length > 1) {
    throw new TypeError("give only one of costs, open and wallBits");
  }
  if (listed === undefined) return hasWallBits ? "wallBits" : choices.has("costs") ? "costs" : "cells";
  const open = listed.split(",").map((entry) => (entry.trim() ? Number(entry) : NaN));
  if (open.some(Number.isNaN)) throw new TypeError(`open must be numbers for rows of numbers, not ${shown(listed)}`);
  return open;
}

/** As the library's reader splits a text. */
const isCharacter = (value: string): boolean => value.length === 1 || [...new Intl.Segmenter().segment(value)].length === 1;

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

/** `instanceof` would miss the bytes of another realm, such as an iframe or jsdom. */
const isBytes = (value: unknown): value is ArrayBuffer | Uint8Array =>
  /^\[object (ArrayBuffer|Uint8Array)\]$/.test(Object.prototype.toString.call(value));

/** A text, as which a `.maz` file passes too, or else rows of numbers. */
function contentOf(source: unknown): string | Row[] {
  if (typeof source === "string") {
    checkFileSize(source.length);
    return source;
  }
  if (isBytes(source)) {
    checkFileSize(source.byteLength);
    return new TextDecoder().decode(source);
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
