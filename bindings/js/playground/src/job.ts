import type { Maze, MazeInWorker } from "ratmaze";
import { part } from "./dom.js";

/** Work begins only after so long without another edit, and shows its progress only after so long. */
const QUIET_MILLISECONDS = 80;
const PATIENT_MILLISECONDS = 400;

export interface Work<T> {
  ask(maze: MazeInWorker): Promise<T>;
  /** Takes the last result off the page. */
  begin(): void;
  show(result: T): void;
  fail(error: unknown): void;
  stop(): void;
}

/** One piece of work at a time, in a worker, with its progress bar and its button. Only the latest is ever shown. */
export class Job {
  #current = new AbortController();
  readonly #bar: HTMLProgressElement;
  readonly #button: HTMLButtonElement;
  readonly #labels: [stop: string, again: string];

  constructor(id: string, ...labels: [stop: string, again: string]) {
    this.#bar = part(id).querySelector("progress")!;
    this.#button = part(id).querySelector("button")!;
    this.#labels = labels;
  }

  start<T>(maze: () => Maze, work: Work<T>): void {
    this.#end();
    const { signal } = (this.#current = new AbortController());
    const later = (milliseconds: number, step: () => unknown): void =>
      void setTimeout(() => signal.aborted || step(), milliseconds);
    const onProgress = (done: number, total: number): void => void Object.assign(this.#bar, { max: total, value: done });
    const run = async (): Promise<void> => {
      try {
        const result = await work.ask(maze().inWorker({ signal, onProgress }));
        if (!signal.aborted) work.show(result);
      } catch (error) {
        if (!signal.aborted) work.fail(error);
      }
      if (!signal.aborted) this.#end();
    };
    const stop = (): void => {
      this.#end();
      work.stop();
      this.#offer(this.#labels[1], () => this.start(maze, work));
    };

    this.#bar.removeAttribute("value");
    work.begin();
    later(QUIET_MILLISECONDS, run);
    later(PATIENT_MILLISECONDS, () => {
      this.#bar.hidden = false;
      this.#offer(this.#labels[0], stop);
    });
  }

  #offer(textContent: string, onclick: () => void): void {
    Object.assign(this.#button, { textContent, onclick, hidden: false });
  }

  #end(): void {
    this.#current.abort();
    this.#bar.hidden = this.#button.hidden = true;
  }
}
