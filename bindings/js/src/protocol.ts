/** What crosses to the module. `wasm/src/request.rs` has the same shapes. */

import type { Cell, Passage, Via } from "./cells.js";

/** All of a maze but its bytes, as `owned::Parts` describes it. */
export interface Plan {
  rows: number;
  columns: number;
  /** For down, left, right and up. All are 0 if the walls are cells. */
  wallBits: readonly number[];
  /** The bytes of a cell's cost, with the low one first. 0 if the cells have no costs. */
  costBytes: number;
  start: Cell;
  /** `null` if it is a drawing that marks no goal, and no option gives one. */
  goals: readonly Cell[] | null;
  downRight: boolean;
  /** The one-way passages of a text's arrows. */
  slopes: readonly Passage[];
  /** The clues of a Zip or a Numbrix, and whether its path may start, and end, anywhere. */
  clues: readonly [via: readonly Via[], startsAnywhere: boolean, endsAnywhere: boolean] | null;
  origin: readonly [facts: readonly boolean[], gaps: readonly Cell[] | null];
}

/** A maze as its questions need it. */
export interface Model {
  plan: Plan;
  bytes: Uint8Array;
  /** The doubts of a text. Those of rows of numbers come from the plan. */
  notes?: readonly string[];
  memory: number;
}

export interface Message {
  json: string;
  bytes: Uint8Array;
}

export type Reply = { Ok: unknown } | { Err: { code: string; message: string } };

export type Listener = (done: number, total: number) => void;

export type ToWorker = { module: WebAssembly.Module; request: Message };

export type FromWorker = { done: number; total: number } | { reply: Message; isSpent: boolean };
