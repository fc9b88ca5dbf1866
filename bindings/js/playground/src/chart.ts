/** The number of paths of each length, as bars and as a table. */

import { grouped, plural, rounded, share } from "./words.js";

const [WIDTH, HEIGHT, TOP, BOTTOM] = [400, 190, 20, 168];
const WIDEST_BAR = 48;
const MOST_DIGITS = 12;

function shape(name: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** There must be a length. */
export function chart(lengths: Map<number, bigint>): Element[] {
  const entries = [...lengths];
  const [first, last] = [entries[0]![0], entries.at(-1)![0]];
  const [commonest, most] = entries.reduce((best, each) => (each[1] > best[1] ? each : best));
  // Paths between two cells differ by an even number of moves.
  const step = entries.every(([moves]) => (moves - first) % 2 === 0) ? 2 : 1;
  const slot = WIDTH / ((last - first) / step + 1);
  const width = Math.min(0.85 * slot, WIDEST_BAR);
  const middle = (moves: number): number => ((moves - first) / step + 0.5) * slot;
  const label = (x: number, y: number, anchor: string, text: string): Element => shape("text", { x, y, "text-anchor": anchor }, text);
  const tick = (moves: number, anchor: string, x: number): Element =>
    slot > WIDEST_BAR ? label(middle(moves), HEIGHT - 6, "middle", plural(moves, "move")) : label(x, HEIGHT - 6, anchor, plural(moves, "move"));

  const picture = shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The number of paths of each length" },
    label(0, 12, "start", `Tallest: ${rounded(most, MOST_DIGITS)} of ${plural(commonest, "move")}`),
    shape("line", { x1: 0, x2: WIDTH, y1: BOTTOM, y2: BOTTOM }),
    tick(first, "start", 0),
    ...(last > first ? [tick(last, "end", WIDTH)] : []),
  );
  for (const [moves, count] of entries) {
    const height = Math.max(1, (BOTTOM - TOP) * share(count, most));
    const title = shape("title", {}, `${plural(moves, "move")}: ${rounded(count, MOST_DIGITS)}`);
    picture.append(shape("rect", { x: middle(moves) - width / 2, y: BOTTOM - height, width, height }, title));
  }

  const table = document.createElement("pre");
  table.textContent = entries.map(([moves, count]) => `${plural(moves, "move")}: ${grouped(count)}`).join("\n");
  return [picture, table];
}
