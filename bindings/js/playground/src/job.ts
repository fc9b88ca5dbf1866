import type { Maze, MazeInWorker } from "ratmaze";
import { button, part } from "./dom.js";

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

/** One piece of work at a time, in a worker, with its progress bar and its buttons. Only the latest is ever shown. */
export class Job {
  #current = new AbortController();
  readonly #panel: HTMLElement;
  readonly #again: HTMLButtonElement;

  constructor(name: string) {
    this.#panel = part(`${name}-work`);
    this.#again = button(`${name}-again`);
  }

  start<T>(maze: () => Maze, work: Work<T>): void {
    this.#end();
    const { signal } = (this.#current = new AbortController());
    const bar = this.#panel.querySelector("progress")!;
    const later = (milliseconds: number, step: () => unknown): void =>
      void setTimeout(() => signal.aborted || step(), milliseconds);
    const onProgress = (done: number, total: number): void => void Object.assign(bar, { max: total, value: done });
    const run = async (): Promise<void> => {
      try {
        const result = await work.ask(maze().inWorker({ signal, onProgress }));
        if (!signal.aborted) work.show(result);
      } catch (error) {
        if (!signal.aborted) work.fail(error);
      }
      if (!signal.aborted) this.#end();
    };

    bar.removeAttribute("value");
    this.#again.onclick = () => this.start(maze, work);
    this.#panel.querySelector("button")!.onclick = () => {
      this.#end();
      work.stop();
      this.#again.hidden = false;
      this.#again.focus();
    };
    work.begin();
    later(QUIET_MILLISECONDS, run);
    later(PATIENT_MILLISECONDS, () => (this.#panel.hidden = false));
  }

  #end(): void {
    this.#current.abort();
    this.#panel.hidden = this.#again.hidden = true;
  }
}
