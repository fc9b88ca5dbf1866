/** The keys of the board. */

import type { Cell, Move } from "ratmaze";
import { tell } from "./dom.js";
import { chosenTool, faultOf, type Editor } from "./editor.js";
import { after, isInside, type Scene } from "./scene.js";
import { isForSides, press, useOnSide, type Tool } from "./tools.js";

const MOVES: Record<string, Move> = { ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R", ArrowUp: "U" };
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };

/** Names only the keys that do something with the chosen tool. */
export function keysHint(scene: Scene): string {
  const tool = chosenTool();
  const drawing = tool.name === "move" ? [] : [isForSides(tool, scene) ? "Shift + arrow draws" : "Space draws"];
  return ["Arrows move", ...drawing, "+ and − zoom"].join(" · ");
}

export function wireKeys(editor: Editor): void {
  const { canvas, store, view } = editor;
  const useOnCell = (tool: Tool, centre: Cell): void => {
    const stroke = faultOf(tool) ?? press(tool, store.scene, centre);
    if (typeof stroke === "string") tell(stroke);
    else if (stroke) store.edit(stroke.to(centre));
  };

  canvas.onkeydown = (event) => {
    const [{ scene }, { cursor }, tool] = [store, editor, chosenTool()];
    const [move, zoom, centre] = [MOVES[event.key], ZOOMS[event.key], [cursor[0] + 0.5, cursor[1] + 0.5] as Cell];
    const isDrawing = (event.key === " " || event.key === "Enter") && !isForSides(tool, scene);
    if (event.ctrlKey || event.metaKey || event.altKey || !(move || zoom || isDrawing)) return;
    event.preventDefault();
    if (zoom) view.move(view.spotOf(centre), view.spotOf(centre), zoom);
    if (isDrawing) useOnCell(tool, centre);
    // The edge of the maze is always a wall.
    if (move && isInside(scene, after(cursor, move))) {
      if (event.shiftKey && isForSides(tool, scene)) store.edit(useOnSide(tool, scene, [...cursor, move]));
      else editor.cursor = after(cursor, move);
    }
    view.reveal(editor.cursor);
    editor.hasKeys = true;
    editor.repaint();
  };
  canvas.onfocus = canvas.onblur = () => {
    editor.hasKeys = canvas.matches(":focus-visible");
    editor.repaint();
  };
}
