/** The count and the answer on the page. Both are taken off it in the same turn as the edit that outdates them. */

import { OutOfMemoryError, type Maze } from "ratmaze";
import { answer, explain, whyNoPath, type Answer } from "./answers.js";
import { chart } from "./chart.js";
import { button, part } from "./dom.js";
import { Job } from "./job.js";
import { hasCosts, mazeOf, type Scene } from "./scene.js";
import { plural, rounded } from "./words.js";

const MOST_LETTERS = 5000;
/** The digits that fit the line of the count, and the characters that fit it in large type. */
const MOST_DIGITS = 21;
const MOST_LARGE = 22;

const hasSamePaths = (one: Scene, other: Scene): boolean =>
  (["cells", "start", "goals", "downRight", "rules"] as const).every((name) => one[name] === other[name]);

export class Results {
  answer: Answer = { text: "" };
  #count?: bigint;
  /** Why there is no count, or why it is 0. */
  #note = "";
  #scene?: Scene;
  #maze?: Maze;
  readonly #counting = new Job("counting", "Stop counting", "Count again");
  readonly #asking = new Job("asking", "Stop", "Ask again");
  readonly #onAnswer: () => void;

  constructor(onAnswer: () => void) {
    this.#onAnswer = onAnswer;
  }

  follow(scene: Scene): void {
    const isSame = this.#scene !== undefined && hasSamePaths(scene, this.#scene);
    const maze = (): Maze => (this.#maze ??= mazeOf(scene));
    this.#scene = scene;
    if (!isSame) {
      const kind = scene.rules.shortest ? (hasCosts(scene) ? "cheapest path" : "shortest path") : "path";
      this.#maze = undefined;
      this.#counting.start(maze, {
        ask: async (asked) => {
          const count = await asked.count(scene.rules);
          return { count, note: count ? "" : `No path: ${await whyNoPath(asked, scene, scene.rules)}.` };
        },
        begin: () => this.#showCount("Counting…"),
        show: ({ count, note }) => this.#showCount(`${rounded(count, MOST_DIGITS)} ${kind}${count === 1n ? "" : "s"}`, note, count),
        fail: (error) => this.#showCount(error instanceof OutOfMemoryError ? "Too wide to count here" : "Not counted", explain(error)),
        stop: () => this.#showCount("Stopped"),
      });
    }
    this.#asking.start(maze, {
      ask: (asked) => answer(asked, scene),
      begin: () => this.#showAnswer({ text: scene.question === "count" ? "" : "Working…" }),
      show: (found) => this.#showAnswer(found),
      fail: (error) => this.#showAnswer({ text: explain(error) }),
      stop: () => this.#showAnswer({ text: "Stopped." }),
    });
  }

  #showCount(text: string, note = "", count?: bigint): void {
    this.#count = count;
    this.#note = note;
    part("count").textContent = text;
    part("count").classList.toggle("exact", count !== undefined);
    part("count").classList.toggle("long", text.length > MOST_LARGE);
    part("exact").textContent = count ? `Exactly ${plural(count, "path")}.` : note;
    this.#showBoth();
  }

  #showAnswer(found: Answer): void {
    this.answer = found;
    const turn = (degrees: number): string => (degrees < 0 ? "left" : "right");
    const motions = found.motions?.map(({ kind, degrees, length }) => `${kind} ${degrees ? turn(degrees) : length}`);
    const moves = [found.path, motions?.join(", ")].filter(Boolean).join("\n");
    part("moves").textContent = moves.length > MOST_LETTERS ? `${moves.slice(0, MOST_LETTERS)}…` : moves;
    part("chart").replaceChildren(...(found.lengths ? chart(found.lengths) : []));
    this.#showBoth();
    this.#onAnswer();
  }

  /** What depends on both the count and the answer. */
  #showBoth(): void {
    const index = this.#scene?.index ?? 0n;
    part("answer").textContent = this.answer.text || this.#note;
    button("previous").disabled = index === 0n;
    button("next").disabled = this.#count !== undefined && index + 1n >= this.#count;
  }
}
