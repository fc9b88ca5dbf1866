import type { Scene } from "./scene.js";

const MOST_STEPS = 200;

/** What a step has changed, as it was before. Undo puts back only that, so a later question or a robot's costs stay. */
type Step = Partial<Scene>;

function stepBack(from: Scene, change: Partial<Scene>): Step {
  const names = (Object.keys(change) as (keyof Scene)[]).filter((name) => from[name] !== change[name]);
  return Object.fromEntries(names.map((name) => [name, from[name]]));
}

/** The scene, and the way back. */
export class Store {
  #scene: Scene;
  #draft?: Scene;
  #past: Step[] = [];
  #future: Step[] = [];
  readonly #onChange: () => void;

  constructor(scene: Scene, onChange: () => void) {
    this.#scene = scene;
    this.#onChange = onChange;
  }

  get scene(): Scene {
    return this.#scene;
  }

  /** The scene with any stroke that is not yet finished. */
  get shown(): Scene {
    return this.#draft ?? this.#scene;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Shows a stroke that is not yet finished. `preview(store.scene)` takes it back. */
  preview(scene: Scene): void {
    const draft = scene === this.#scene ? undefined : { ...scene, index: 0n };
    if (!draft && !this.#draft) return;
    this.#draft = draft;
    this.#onChange();
  }

  /** A step that can be undone. Other paths have other numbers, so it goes back to the first. */
  edit(scene: Scene): void {
    if (scene === this.#scene) this.preview(scene);
    else this.open({ ...scene, index: 0n });
  }

  /** The same for a whole new scene. */
  open(scene: Scene): void {
    this.#past = [...this.#past, stepBack(this.#scene, scene)].slice(-MOST_STEPS);
    this.#future = [];
    this.#set(scene);
  }

  /** Another question, which is no step. */
  ask(change: Partial<Scene>): void {
    this.#set({ ...this.#scene, ...change });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    const change = { index: 0n, ...step };
    to.push(stepBack(this.#scene, change));
    this.ask(change);
  }

  #set(scene: Scene): void {
    this.#scene = scene;
    this.#draft = undefined;
    this.#onChange();
  }
}
