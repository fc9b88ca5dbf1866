/** The colour of each cell, as the pixels of an image. A million rectangles would take seconds to paint. */

import { highestCost, WALL_BITS, type Scene } from "./scene.js";

export type Colour = [red: number, green: number, blue: number];

/** The colours of a variable in style.css, which are written as `#rrggbb`. */
export function coloursOf(name: string): Colour[] {
  const codes = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).match(/\w{6}/g)!;
  return codes.map((code) => [0, 2, 4].map((at) => parseInt(code.slice(at, at + 2), 16)) as Colour);
}

/** The colour at a `share` of the way along a scale, from 0 to 1. */
function along(scale: Colour[], share: number): Colour {
  const place = share * (scale.length - 1);
  const [low, high] = [scale[Math.floor(place)]!, scale[Math.ceil(place)]!];
  return low.map((part, index) => Math.round(part + (high[index]! - part) * (place % 1))) as Colour;
}

/** Gives the colour of the cell with an index. Heat covers costs. */
export function colouring(scene: Scene, heat?: Float64Array): (at: number) => Colour {
  const [[floor], [wall], heats, costs] = [coloursOf("floor"), coloursOf("wall"), coloursOf("heat"), coloursOf("cost")];
  const [known, highest] = [[wall!, floor!], Math.max(9, highestCost(scene))];
  return (at) => {
    if (heat?.[at]) return along(heats, heat[at]);
    const cost = scene.kind === "cells" ? scene.cells[at]! : 1;
    if (heat && cost) return floor!;
    return (known[cost] ??= along(costs, Math.log(cost / 2) / Math.log(highest / 2)));
  };
}

function draw(scene: Scene, heat: Float64Array | undefined, hasEdges: boolean): OffscreenCanvas {
  const [{ rows, columns, cells }, each] = [scene, hasEdges ? 2 : 1];
  const [image, colourAt, [edge]] = [new ImageData(each * columns, each * rows), colouring(scene, heat), coloursOf("edge")];
  const put = (x: number, y: number, colour: Colour): void => {
    const at = 4 * (y * image.width + x);
    for (let part = 0; part < 4; part++) image.data[at + part] = colour[part] ?? 255;
  };
  for (let at = 0; at < cells.length; at++) {
    const [x, y, colour] = [each * (at % columns), each * Math.floor(at / columns), colourAt(at)];
    put(x, y, colour);
    if (!hasEdges) continue;
    put(x, y + 1, cells[at]! & WALL_BITS.down ? edge! : colour);
    put(x + 1, y, cells[at]! & WALL_BITS.right ? edge! : colour);
    put(x + 1, y + 1, cells[at] ? edge! : colour);
  }
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  return canvas;
}

let last: { key: unknown[]; image: OffscreenCanvas } | undefined;

/** A pixel for each cell, or four with `hasEdges`. The last image is kept, so that panning is quick. */
export function groundOf(scene: Scene, heat: Float64Array | undefined, hasEdges: boolean): OffscreenCanvas {
  const key = [scene.cells, heat, hasEdges, String(coloursOf("floor"))];
  if (!last?.key.every((part, index) => part === key[index])) last = { key, image: draw(scene, heat, hasEdges) };
  return last.image;
}
