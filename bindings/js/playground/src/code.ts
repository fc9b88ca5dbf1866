/** The panel with the same question in code. */

import { button, chosen, part } from "./dom.js";
import type { Scene } from "./scene.js";
import { SNIPPETS } from "./snippets/index.js";
import type { Store } from "./store.js";

/** The code for a larger maze would take long to lay out. */
const MOST_SHOWN_CELLS = 100 * 100;

const codeOf = (scene: Scene): string => SNIPPETS[chosen("language") as keyof typeof SNIPPETS](scene);

export function showCode(scene: Scene): void {
  const isShown = scene.bytes.length <= MOST_SHOWN_CELLS;
  part("code").textContent = isShown ? codeOf(scene) : "The code for this maze is too long to show. You can still copy it.";
  part("copied").textContent = "";
}

export function wireCode(store: Store): void {
  part("languages").onchange = () => showCode(store.scene);
  button("copy").onclick = async () => {
    try {
      await navigator.clipboard.writeText(codeOf(store.scene));
      part("copied").textContent = "Copied.";
    } catch {
      getSelection()?.selectAllChildren(part("code"));
      part("copied").textContent = "The browser did not allow that. The code is selected, for you to copy.";
    }
  };
}
