import type { Scene } from "./scene.js";

const MOST_STEPS = 200;

/** The scene, and the way back. */
export class Store {
  #scene: Scene;
  #past: Scene[] = [];
  #future: Scene[] = [];
  readonly #onChange: (scene: Scene) => void;

  constructor(scene: Scene, onChange: (scene: Scene) => void) {
    this.#scene = scene;
    this.#onChange = onChange;
  }

  get scene(): Scene {
    return this.#scene;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** A step that can be undone. Other paths have other numbers, so it goes back to the first. */
  edit(scene: Scene): void {
    if (scene !== this.#scene) this.open({ ...scene, index: 0n });
  }

  /** The same for a whole new scene. */
  open(scene: Scene): void {
    this.#past = [...this.#past, this.#scene].slice(-MOST_STEPS);
    this.#future = [];
    this.set(scene);
  }

  /** No step of its own: the rest of a stroke, or another question. */
  set(scene: Scene): void {
    this.#scene = scene;
    this.#onChange(scene);
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Scene[], to: Scene[]): void {
    const scene = from.pop();
    if (!scene) return;
    to.push(this.#scene);
    this.set(scene);
  }
}
