/** Keeps the page's address and its scene the same. */

import { readAddress, writeAddress } from "./address.js";
import { button, copy, tell } from "./dom.js";
import { firstScene } from "./examples.js";
import type { Scene } from "./scene.js";
import type { Store } from "./store.js";
import { messageOf } from "./words.js";

/** A browser limits the changes of the address, Safari to 100 in 10 seconds. Only a key that is held down makes so many. */
const MOST_CHANGES = 9;
const MILLISECONDS_FOR_THOSE = 1000;
/** Firefox takes no longer address. */
const MOST_CHARACTERS = 1_000_000;
const TOO_LARGE = "This maze is too large for a link, so a reload would lose it. Save it as a file.";

/** The scene that the address has, and the address as the page last saw it. A browser changes that before it tells the page. */
let written: Scene | undefined;
let knownHash = location.hash;
let recentChanges = 0;
let waiting: Scene | undefined;

/** The scene in the address, or for a bare one the first scene. A damaged address is left as it is. */
export function sceneInAddress(): Scene | undefined {
  knownHash = location.hash;
  waiting = undefined;
  try {
    return (written = knownHash.length > 1 ? readAddress(knownHash.slice(1)) : firstScene());
  } catch (error) {
    tell(`${messageOf(error)} This is not the maze that it was meant to open.`);
    return undefined;
  }
}

/** `undefined` if the scene is too large. */
function linkTo(scene: Scene): string | undefined {
  const link = new URL(`#${writeAddress(scene)}`, location.href).href;
  return link.length <= MOST_CHARACTERS ? link : undefined;
}

/** Writes at once, so that a reload loses nothing, unless the browser would soon refuse. */
export function putInAddress(scene: Scene): void {
  if (location.hash !== knownHash) return;
  waiting = scene !== written && recentChanges >= MOST_CHANGES ? scene : undefined;
  if (waiting || scene === written) return;
  const link = linkTo((written = scene));
  history.replaceState(null, "", link ?? "#");
  knownHash = location.hash;
  if (!link) tell(TOO_LARGE);
  recentChanges++;
  setTimeout(() => {
    recentChanges--;
    if (waiting) putInAddress(waiting);
  }, MILLISECONDS_FOR_THOSE);
}

export function wireLink(store: Store): void {
  addEventListener("hashchange", () => {
    const scene = sceneInAddress();
    if (scene) store.open(scene);
  });
  button("copy-link").onclick = async () => {
    const link = linkTo(store.scene);
    if (link) await copy(link, "link", "The address of this page is the link.");
    else tell(TOO_LARGE);
  };
}
