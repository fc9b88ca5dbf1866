/** Joins the parts of the page. A change of scene goes to each of them. */

import { paint } from "./board.js";
import { showCode, wireCode } from "./code.js";
import { showControls, wireControls } from "./controls.js";
import { describe } from "./describe.js";
import { button, element, part, tell } from "./dom.js";
import type { Editor } from "./editor.js";
import { firstScene } from "./examples.js";
import { wireFiles } from "./files.js";
import { showGallery, wireGallery } from "./gallery.js";
import { keysHint, wireKeys } from "./keys.js";
import { putInAddress, sceneInAddress, wireLink } from "./link.js";
import { wirePanels } from "./panels.js";
import { wirePointer } from "./pointer.js";
import { Results } from "./results.js";
import { Store } from "./store.js";
import { View } from "./view.js";

const canvas = element("board", HTMLCanvasElement);
const results = new Results(repaint);
const store = new Store(sceneInAddress() ?? firstScene(), () => {
  if (store.shown === store.scene) {
    tell("");
    putInAddress(store.scene);
  }
  show();
});
const editor: Editor = { canvas, store, view: new View(canvas), cursor: [0, 0], hasKeys: false, repaint };
let isDue = false;

function repaint(): void {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    const [scene, { view, cursor, hasKeys }] = [store.shown, editor];
    paint(canvas, view.frame, scene, results.answer, hasKeys ? cursor : undefined);
    // For whoever drives the page by a program.
    canvas.dataset["frame"] = JSON.stringify(view.frame);
    button("fit").disabled = !view.isZoomed;
    part("keys").textContent = hasKeys ? keysHint(scene) : "The wheel zooms. The right button pans.";
    const description = describe(scene, results.answer, cursor);
    if (part("cursor").textContent !== description) part("cursor").textContent = description;
  });
}

function show(): void {
  const { shown, scene } = store;
  editor.view.follow(shown);
  editor.cursor = [Math.min(editor.cursor[0], shown.rows - 1), Math.min(editor.cursor[1], shown.columns - 1)];
  results.follow(shown);
  if (shown !== scene) return;
  showControls(store);
  showCode(scene);
}

function showPanel(): void {
  showCode(store.scene);
  void showGallery();
}

wirePointer(editor);
wireKeys(editor);
for (const wire of [wireControls, wireFiles, wireCode, wireLink, wireGallery]) wire(store);
wirePanels(showPanel);
button("fit").onclick = () => {
  editor.view.showAll();
  repaint();
};
new ResizeObserver(repaint).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").onchange = () => {
  repaint();
  showPanel();
};
// After Back from another page, a browser may have put old values into the controls.
addEventListener("pageshow", () => showControls(store));
show();
