/** The panel with the same question in code. */

import { button, copy, part, select } from "./dom.js";
import { isShown } from "./panels.js";
import type { Scene } from "./scene.js";
import { SNIPPETS } from "./snippets/index.js";
import type { Store } from "./store.js";

/** The code for a larger maze would take long to lay out. */
const MOST_SHOWN_CELLS = 100 * 100;

const codeOf = (scene: Scene): string => SNIPPETS[select("language").value as keyof typeof SNIPPETS](scene);

export function showCode(scene: Scene): void {
  if (!isShown("program")) return;
  part("code").textContent = scene.cells.length <= MOST_SHOWN_CELLS ? codeOf(scene) : "This code is too long to show.\nYou can still copy it.";
}

export function wireCode(store: Store): void {
  select("language").onchange = () => showCode(store.scene);
  button("copy").onclick = () => copy(codeOf(store.scene), "code", "Select the code, and copy it yourself.");
}
