/** What the pointer and the keys share: the chosen tool, the view, and the cell that they are on. */

import type { Cell } from "ratmaze";
import { chosen, input } from "./dom.js";
import type { Store } from "./store.js";
import type { Refusal, Tool, ToolName } from "./tools.js";
import type { View } from "./view.js";

export interface Editor {
  readonly canvas: HTMLCanvasElement;
  readonly store: Store;
  readonly view: View;
  /** The cell that is pointed at, or that the keys are on. */
  cursor: Cell;
  /** Whether the keys have the cursor, so that the board shows it. */
  hasKeys: boolean;
  /** Call it after the view or the cursor has changed. */
  repaint(): void;
}

export const chosenTool = (): Tool => ({
  name: chosen("tool") as ToolName,
  cost: input("cost").valueAsNumber,
  moves: input("via-moves").value ? input("via-moves").valueAsNumber : undefined,
});

/** What is wrong with the field of a tool, if anything is. */
export function faultOf({ name }: Tool): Refusal | undefined {
  const field = name === "cost" ? input("cost") : name === "via" ? input("via-moves") : undefined;
  if (!field || field.validity.valid) return undefined;
  return `“${field.labels?.[0]?.textContent?.trim()}” must be a whole number from ${field.min} to ${field.max}.`;
}
