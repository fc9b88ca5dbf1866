/** One panel at a time. In a large window it stands beside the board, and in a small one it opens over the board. */

import { all, button, part } from "./dom.js";

let current = "examples";

const isBeside = (): boolean => getComputedStyle(part("panels")).getPropertyValue("--is-beside") !== "";

export const isShown = (name: string): boolean => name === current && (isBeside() || part("panels").classList.contains("open"));

function update(): void {
  for (const panel of all("#panels section")) panel.hidden = panel.id !== current;
  for (const tab of all("#tabs button")) tab.setAttribute("aria-expanded", String(isShown(tab.dataset["opens"]!)));
  part("panels").dispatchEvent(new Event("toggle"));
}

export function openPanel(name: string): void {
  current = name;
  part("panels").classList.toggle("open", !isBeside());
  update();
}

/** A panel that is beside the board stays. */
export function closePanel(): void {
  part("panels").classList.remove("open");
  update();
}

/** `onShow` is called whenever another panel may have come into view. */
export function wirePanels(onShow: () => void): void {
  for (const opener of all("[data-opens]")) {
    const name = opener.dataset["opens"]!;
    opener.onclick = () => (isShown(name) ? closePanel() : openPanel(name));
  }
  button("close").onclick = closePanel;
  addEventListener("keydown", (event) => event.key === "Escape" && closePanel());
  addEventListener("resize", update);
  part("panels").addEventListener("toggle", onShow);
  update();
}
