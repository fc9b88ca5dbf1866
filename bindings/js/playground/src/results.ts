/** The count and the answer on the page. Both are taken off it in the same turn as the edit that outdates them. */

import type { Maze } from "ratmaze";
import { answer, explain, whyNoPath, type Answer } from "./answers.js";
import { chart } from "./chart.js";
import { button, grouped, part } from "./dom.js";
import { Job } from "./job.js";
import { mazeOf, type Scene } from "./scene.js";

const MOST_LETTERS = 5000;
const MOST_LARGE_DIGITS = 28;

const hasSamePaths = (one: Scene, other: Scene): boolean =>
  (["bytes", "start", "goals", "downRight", "rules"] as const).every((name) => one[name] === other[name]);

export class Results {
  answer: Answer = { text: "" };
  #count?: bigint;
  #scene?: Scene;
  #maze?: Maze;
  readonly #counting = new Job("count");
  readonly #asking = new Job("answer");
  readonly #onAnswer: () => void;

  constructor(onAnswer: () => void) {
    this.#onAnswer = onAnswer;
  }

  follow(scene: Scene): void {
    const isSame = this.#scene !== undefined && hasSamePaths(scene, this.#scene);
    const maze = (): Maze => (this.#maze ??= mazeOf(scene));
    this.#scene = scene;
    if (!isSame) {
      this.#maze = undefined;
      this.#counting.start(maze, {
        ask: async (asked) => {
          const count = await asked.count(scene.rules);
          return { count, note: count ? "" : `No path: ${await whyNoPath(asked, scene, scene.rules)}.` };
        },
        begin: () => this.#showCount("Counting…"),
        show: ({ count, note }) => this.#showCount(count, note),
        fail: (error) => this.#showCount("Not counted", explain(error)),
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

  #showCount(count: bigint | string, note = ""): void {
    this.#count = typeof count === "bigint" ? count : undefined;
    const text = typeof count === "bigint" ? grouped(count) : count;
    // A line breaks after a comma, as far as anyone reads.
    const groups = text.length > MOST_LETTERS ? [text] : text.split(/(?<=,)/);
    part("count").replaceChildren(...groups.flatMap((group) => [group, document.createElement("wbr")]));
    part("count").classList.toggle("exact", this.#count !== undefined);
    part("count").classList.toggle("long", text.length > MOST_LARGE_DIGITS);
    part("count-note").textContent = note;
    this.#limitSteps();
  }

  #showAnswer(found: Answer): void {
    this.answer = found;
    const turn = (degrees: number): string => (degrees < 0 ? "left" : "right");
    const motions = found.motions?.map(({ kind, degrees, length }) => `${kind} ${degrees ? turn(degrees) : length}`);
    const moves = [found.path, motions?.join(", ")].filter(Boolean).join("\n");
    part("answer").textContent = found.text;
    part("moves").textContent = moves.length > MOST_LETTERS ? `${moves.slice(0, MOST_LETTERS)}…` : moves;
    part("moves").hidden = !moves;
    part("chart").replaceChildren(...(found.lengths ? chart(found.lengths) : []));
    this.#limitSteps();
    this.#onAnswer();
  }

  #limitSteps(): void {
    const index = this.#scene?.index ?? 0n;
    button("previous").disabled = index === 0n;
    button("next").disabled = this.#count !== undefined && index + 1n >= this.#count;
  }
}
