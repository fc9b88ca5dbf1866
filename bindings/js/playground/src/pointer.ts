/** From a mouse or fingers to edits, zooming and panning. A stroke is only a draft until it ends, so a second finger undoes it. */

import { tell } from "./dom.js";
import { chosenTool, faultOf, type Editor } from "./editor.js";
import { isInside, isSame, type Scene } from "./scene.js";
import { cellOf, press, type Refusal, type Stroke } from "./tools.js";
import type { Spot } from "./view.js";

/** The pixels of a wheel that double the zoom, and those of one of its lines. */
const PIXELS_TO_DOUBLE = 300;
const PIXELS_A_LINE = 30;

const middle = (spots: Spot[]): Spot => [(spots[0]![0] + spots.at(-1)![0]) / 2, (spots[0]![1] + spots.at(-1)![1]) / 2];
const span = (spots: Spot[]): number => Math.hypot(spots[0]![0] - spots.at(-1)![0], spots[0]![1] - spots.at(-1)![1]) || 1;

export function wirePointer(editor: Editor): void {
  const { canvas, store, view } = editor;
  const pressed = new Map<number, Spot>();
  /** The stroke, the scene that it began in, and its scene so far. */
  let drawing: { stroke: Stroke; before: Scene; now: Scene } | undefined;
  let refusal: Refusal | undefined;

  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const cancel = (): void => {
    drawing = refusal = undefined;
    store.preview(store.scene);
  };
  const follow = (spot: Spot): void => {
    const point = view.pointAt(spot);
    if (isInside(store.scene, point) && (editor.hasKeys || !isSame(cellOf(point), editor.cursor))) {
      editor.cursor = cellOf(point);
      editor.hasKeys = false;
      editor.repaint();
    }
    // An undo or a link has replaced the scene meanwhile.
    if (drawing?.before !== store.scene) drawing = undefined;
    const now = drawing?.stroke.to(point);
    if (drawing && now && now !== drawing.now) store.preview((drawing.now = now));
  };

  canvas.onpointerdown = (event) => {
    const { rows, columns } = store.scene;
    // This applies what has been typed in a field. If that is a new size, the press was not meant for what is there now.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const [scene, spot, tool] = [store.scene, spotOf(event), chosenTool()];
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, spot);
    cancel();
    if (pressed.size > 1 || event.button !== 0 || scene.rows !== rows || scene.columns !== columns) return;
    const point = view.pointAt(spot);
    const begun = isInside(scene, point) ? (faultOf(tool) ?? press(tool, scene, point)) : undefined;
    if (typeof begun === "string") refusal = begun;
    else if (begun) drawing = { stroke: begun, before: scene, now: scene };
    follow(spot);
  };
  canvas.onpointermove = (event) => {
    const [before, spot] = [[...pressed.values()], spotOf(event)];
    if (pressed.has(event.pointerId)) pressed.set(event.pointerId, spot);
    if (drawing || !pressed.has(event.pointerId)) return follow(spot);
    const now = [...pressed.values()];
    view.move(middle(before), middle(now), span(now) / span(before));
    editor.repaint();
  };
  canvas.onpointerup = (event) => {
    pressed.delete(event.pointerId);
    if (drawing?.before === store.scene) store.edit(drawing.stroke.end?.() ?? drawing.now);
    if (refusal) tell(refusal);
    drawing = refusal = undefined;
  };
  canvas.onpointercancel = (event) => {
    pressed.delete(event.pointerId);
    cancel();
  };
  // The right button pans.
  canvas.oncontextmenu = (event) => event.preventDefault();

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    if (drawing) return;
    const [[x, y], unit] = [spotOf(event), event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE];
    const [right, down] = [unit * event.deltaX, unit * event.deltaY];
    const isSideways = event.shiftKey || Math.abs(right) > Math.abs(down);
    // A touchpad's pinch comes as a wheel with Ctrl, in small steps.
    if (isSideways) view.move([x, y], [x - right, y - down]);
    else view.move([x, y], [x, y], 2 ** ((event.ctrlKey ? -3 : -1) * (down / PIXELS_TO_DOUBLE)));
    editor.repaint();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
