/** Checking and copying numbers, cells and rules before they cross to Rust. */

import { STEPS, type Cell, type Move } from "./cells.js";
import { Path } from "./path.js";
import type { Rules } from "./types.js";

/** The module counts in 32 bits. */
export const MAX_WORD = 2 ** 32 - 1;

/** A value as a message shows it. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `[${value.slice(0, 6).map(String).join(", ")}]`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function natural(name: string, value: unknown, most = MAX_WORD): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw new TypeError(`${name} must be an integer, not ${shown(value)}`);
  }
  if (value < 0 || value > most) throw new RangeError(`${name} must be from 0 to ${most}, not ${value}`);
  return value;
}

/** The same for a limit, which may be as large as one likes. */
export function bound(name: string, value: unknown, most: number): number {
  return typeof value === "number" && value > most ? most : natural(name, value);
}

/** A number of any size, or of so many `bits`, in decimal. */
export function decimal(name: string, value: unknown, bits?: bigint): string {
  if (typeof value !== "bigint" && !Number.isSafeInteger(value)) {
    throw new TypeError(`${name} must be a BigInt or a safe integer, not ${shown(value)}`);
  }
  const number = BigInt(value as bigint | number);
  if (number < 0n) throw new RangeError(`${name} must not be negative`);
  if (bits && number >> bits) throw new RangeError(`${name} must be below 2 ** ${bits}`);
  return String(number);
}

export function flag(name: string, value: unknown = false): boolean {
  if (typeof value !== "boolean") throw new TypeError(`${name} must be true or false, not ${shown(value)}`);
  return value;
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

export function each<T>(name: string, values: unknown = [], check: (name: string, value: unknown) => T): T[] {
  if (!isIterable(values)) throw new TypeError(`${name} must be an array, not ${shown(values)}`);
  return Array.from(values, (value) => check(`each of ${name}`, value));
}

/** A cell, and what follows it in an array of one of these `lengths`. */
function cellAndMore(name: string, value: unknown, form: string, lengths: number[]): [number, number, unknown] {
  const parts = isIterable(value) ? [...value] : [];
  if (!lengths.includes(parts.length)) throw new TypeError(`${name} must be ${form}, not ${shown(value)}`);
  return [natural(`the row of ${name}`, parts[0]), natural(`the column of ${name}`, parts[1]), parts[2]];
}

export function cell(name: string, value: unknown): Cell {
  const [row, column] = cellAndMore(name, value, "[row, column]", [2]);
  return [row, column];
}

export function move(name: string, value: unknown): Move {
  if (typeof value === "string" && Object.hasOwn(STEPS, value)) return value as Move;
  throw new TypeError(`${name} must be "D", "L", "R" or "U", not ${shown(value)}`);
}

function passage(name: string, value: unknown): string {
  const [row, column, letter] = cellAndMore(name, value, "[row, column, move]", [3]);
  return [row, column, move(`the move of ${name}`, letter)].join();
}

function via(name: string, value: unknown): string {
  const [row, column, moves = null] = cellAndMore(name, value, "[row, column] or [row, column, moves]", [2, 3]);
  return `${row},${column}${moves === null ? "" : `@${natural(`the moves of ${name}`, moves)}`}`;
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string, not ${shown(value)}`);
  // JSON cannot carry half a surrogate pair to Rust.
  return value.toWellFormed();
}

export function pathText(name: string, value: unknown): string {
  return value instanceof Path ? String(value) : text(name, value);
}

/** A misspelt option must not pass in silence. */
export function checkNames(options: unknown, names: readonly string[]): void {
  if (typeof options !== "object" || options === null || isIterable(options)) {
    throw new TypeError(`the options must be an object, not ${shown(options)}`);
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) throw new TypeError(`${shown(unknown)} is no option here; these are: ${names.join(", ")}`);
}

/** Checks the value of a rule, and spells each of its entries as the library takes it. */
type Form = (name: string, value: unknown) => string[];

const asSwitch: Form = (name, value) => (flag(name, value) ? [""] : []);
const asBound: Form = (name, value) => (value === undefined || value === null ? [] : [String(bound(name, value, MAX_WORD))]);
const asPassages: Form = (name, value) => each(name, value, passage);

const RULES: Readonly<Record<keyof Rules, Form>> = {
  visit: (name, value) => each(name, value, cell).map(String),
  everyCell: asSwitch,
  minMoves: asBound,
  maxMoves: asBound,
  passGoals: asSwitch,
  endAnywhere: asSwitch,
  startAnywhere: asSwitch,
  loop: asSwitch,
  via: (name, value) => each(name, value, via),
  cross: asPassages,
  oneWay: asPassages,
  shortest: asSwitch,
};

/** Each rule by its name in Rust, with its value as text. The `others` are further options that `rules` may hold. */
export function checkRules(rules: Rules, others: readonly string[]): [name: string, value: string][] {
  checkNames(rules, [...others, ...Object.keys(RULES)]);
  return Object.entries(RULES).flatMap(([name, form]) =>
    form(name, rules[name as keyof Rules]).map((value): [string, string] => [inRust(name), value]),
  );
}

export const inRust = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
