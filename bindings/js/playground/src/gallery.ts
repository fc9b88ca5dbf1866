/** The examples, as small pictures. */

import { answer, type Answer } from "./answers.js";
import { paint } from "./board.js";
import { part } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { closePanel, isShown } from "./panels.js";
import { mazeOf, type Scene } from "./scene.js";
import type { Store } from "./store.js";
import { View } from "./view.js";

const pictures: { canvas: HTMLCanvasElement; scene: Scene; found?: Promise<Answer> }[] = [];

/** Each example is answered when it is first seen, one after another. */
export async function showGallery(): Promise<void> {
  for (const picture of isShown("examples") ? pictures : []) {
    const [{ canvas, scene }, view] = [picture, new View(picture.canvas)];
    const found = await (picture.found ??= answer(mazeOf(scene).inWorker(), scene));
    view.follow(scene);
    if (isShown("examples")) paint(canvas, view.frame, scene, found);
  }
}

export function wireGallery(store: Store): void {
  for (const [name, make] of Object.entries(EXAMPLES)) {
    const [button, canvas, scene] = [document.createElement("button"), document.createElement("canvas"), make()];
    button.append(canvas, name);
    button.onclick = () => {
      store.open(scene);
      closePanel();
    };
    part("gallery").append(button);
    pictures.push({ canvas, scene });
  }
}
