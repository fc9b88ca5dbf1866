/** Joins the parts of the page. A change of scene goes to each of them. */

import { Board } from "./board.js";
import { showCode, wireCode } from "./code.js";
import { showControls, wireControls } from "./controls.js";
import { describe } from "./describe.js";
import { element, part, tell } from "./dom.js";
import { Editor } from "./editor.js";
import { firstScene } from "./examples.js";
import { wireFiles } from "./files.js";
import { putInAddress, sceneInAddress } from "./link.js";
import { Results } from "./results.js";
import type { Scene } from "./scene.js";
import { Store } from "./store.js";

const board = new Board(element("board", HTMLCanvasElement));
const results = new Results(repaint);
const store = new Store(sceneInAddress() ?? firstScene(), (scene) => {
  tell("");
  putInAddress(scene);
  show(scene);
});
let hasKeys = false;
let isDue = false;
const editor = new Editor(board, store, (isByKey) => {
  const hadKeys = hasKeys;
  hasKeys = isByKey && board.canvas.matches(":focus-visible");
  if (hasKeys || hadKeys) repaint();
  else describeCursor();
});

function describeCursor(): void {
  part("cursor").textContent = describe(store.scene, results.answer, editor.cursor);
}

function repaint(): void {
  describeCursor();
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    board.paint(store.scene, results.answer, hasKeys ? editor.cursor : undefined);
  });
}

function show(scene: Scene): void {
  showControls(store);
  results.follow(scene);
  showCode(scene);
}

wireControls(store);
wireFiles(store);
wireCode(store);
addEventListener("resize", repaint);
matchMedia("(prefers-color-scheme: dark)").onchange = repaint;
addEventListener("hashchange", () => {
  const scene = sceneInAddress();
  if (scene) store.open(scene);
});
show(store.scene);
