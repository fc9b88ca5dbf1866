/** Keeps the page's address and its scene the same. */

import { readAddress, writeAddress } from "./address.js";
import { messageOf, tell } from "./dom.js";
import type { Scene } from "./scene.js";

/** Browsers refuse to change the address much more often. */
const MILLISECONDS_A_CHANGE = 350;

let waiting: Scene | undefined;
let isResting = false;
/** The address as the page last saw it. A browser changes it a moment before it tells the page. */
let knownHash = location.hash;

/** The scene in the address. If there is none, or it is damaged, the address is left as it is. */
export function sceneInAddress(): Scene | undefined {
  try {
    return location.hash.length > 1 ? readAddress(location.hash.slice(1)) : undefined;
  } catch (error) {
    tell(`${messageOf(error)} This is not the maze that it was meant to open.`);
    return undefined;
  }
}

export function putInAddress(scene: Scene): void {
  waiting = scene;
  if (isResting) return;
  flush();
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (waiting) putInAddress(waiting);
  }, MILLISECONDS_A_CHANGE);
}

function flush(): void {
  if (waiting && location.hash === knownHash) {
    history.replaceState(null, "", `#${writeAddress(waiting)}`);
    knownHash = location.hash;
  }
  waiting = undefined;
}

addEventListener("beforeunload", flush);
addEventListener("blur", flush);
addEventListener("hashchange", () => {
  knownHash = location.hash;
  waiting = undefined;
});
