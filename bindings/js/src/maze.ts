import { cell, checkNames, flag, move, pathText } from "./arguments.js";
import { callInWorker, callNow, type Call } from "./calls.js";
import { STEPS, type Cell, type Move, type Passage, type Via } from "./cells.js";
import { Listing } from "./listing.js";
import type { Path } from "./path.js";
import type { Model } from "./protocol.js";
import { Questions } from "./questions.js";
import { checkFileSize, reader } from "./source.js";
import { Task } from "./task.js";
import type { Clues, DrawOptions, ListOptions, MazeOptions, Source, WorkerOptions } from "./types.js";

/** Each move's place in a plan's wall bits, and that of its reverse. */
const SIDES: Record<Move, readonly [number, number]> = { D: [0, 3], L: [1, 2], R: [2, 1], U: [3, 0] };

/** What a worker has read, on its way to the constructor. */
class Loaded {
  readonly model: Model;

  constructor(model: Model) {
    this.model = model;
  }
}

/**
 * A maze of up to 1024x1024 cells. It is copied from its source, and never changes.
 *
 * ```js
 * const maze = new Maze(["1100", "0110", "1110", "1011"]);
 * Array.from(maze.paths(), String); // ["RDDRDR", "RDRDDR"]
 * maze.count({ visit: [[2, 1]] }); // 1n
 * await maze.inWorker({ signal }).count(); // 2n
 * ```
 */
export class Maze extends Questions<false> {
  readonly #model: Model;
  readonly #notes: readonly string[];

  constructor(source: Source, options: MazeOptions = {}) {
    super();
    const read = source instanceof Loaded ? source.model : reader(options)(source);
    this.#model = "request" in read ? callNow(read) : read;
    // This also checks the maze.
    const doubts = callNow(new Task(this.#model).call("doubts", (doubts: string[]) => doubts));
    this.#notes = this.#model.notes ?? doubts;
  }

  /** Reads a `File` or another `Blob` in a worker. */
  static async load(file: Blob, options: MazeOptions = {}): Promise<Maze> {
    if (typeof file?.arrayBuffer !== "function") throw new TypeError("load takes a File or another Blob");
    checkFileSize(file.size);
    const read = reader(options)(await file.arrayBuffer());
    const model = "request" in read ? await callInWorker(read, {}) : read;
    return new Maze(new Loaded(model) as unknown as Source);
  }

  get rows(): number {
    return this.#model.plan.rows;
  }

  get columns(): number {
    return this.#model.plan.columns;
  }

  get start(): Cell {
    return [...this.#model.plan.start];
  }

  /** None, if the maze is a drawing that marks none. */
  get goals(): Cell[] {
    return (this.#model.plan.goals ?? []).map((goal) => [...goal]);
  }

  /** Whether walls lie between the cells, as opposed to being cells. */
  get hasWallBits(): boolean {
    return this.#model.plan.wallBits.some(Boolean);
  }

  /** The one-way passages that a text's arrows make. */
  get slopes(): Passage[] {
    return this.#model.plan.slopes.map((slope) => [...slope]);
  }

  /** Whether its cells are costs. */
  get hasCosts(): boolean {
    return this.#model.plan.costBytes > 0;
  }

  /** The rules that the numbers of a Zip or a Numbrix make, which every question keeps. `null` for any other maze. */
  get clues(): Clues | null {
    const { clues } = this.#model.plan;
    const copy = ([row, column, moves]: Via): Via => (moves == null ? [row, column] : [row, column, moves]);
    return clues && { via: clues[0].map(copy), everyCell: true, startAnywhere: clues[1], endAnywhere: clues[2] };
  }

  /** The signs that another maze was meant, as sentences for whoever wrote it. */
  get notes(): string[] {
    return [...this.#notes];
  }

  /** Whether a cell is inside the maze and not a wall. */
  isOpen(at: Cell): boolean {
    return this.costAt(at) !== null;
  }

  /** What it costs to enter a cell, which is 1 in a maze without costs. `null` unless the cell is open. */
  costAt(at: Cell): number | null {
    const value = this.#value(...cell("the cell", at));
    return value !== undefined && this.hasWallBits ? 1 : value || null;
  }

  /** Where a move leads, unless a wall, the edge or `downRight` forbids it. */
  step(from: Cell, way: Move): Cell | null {
    const [row, column] = cell("the cell", from);
    const [down, right] = STEPS[move("the move", way)];
    const [here, there] = [this.#value(row, column), this.#value(row + down, column + right)];
    const { wallBits, downRight } = this.#model.plan;
    if (here === undefined || there === undefined || (downRight && down + right < 0)) return null;
    const [side, back] = SIDES[way];
    const isOpen = this.hasWallBits ? !(here & wallBits[side]! || there & wallBits[back]!) : here && there;
    return isOpen ? [row + down, column + right] : null;
  }

  /** The paths in alphabetical order, found as they are asked for. */
  paths(options: ListOptions = {}): Generator<Path, void> {
    const listing = new Listing(this.#model, options);
    callNow(listing.check());
    return (function* () {
      while (!listing.isDone) yield* callNow(listing.next());
    })();
  }

  /** The cells of a path, or of the beginning of one. A loop, or a path that passes a goal, needs its rules. */
  cells(path: Path | string, options: DrawOptions = {}): Cell[] {
    return this.#look("cells", path, options) as Cell[];
  }

  /** The maze as text, with a path or the beginning of one on it. Without a path, `new Maze` reads it. */
  draw(path: Path | string = "", options: DrawOptions = {}): string {
    return this.#look("text", path, options) as string;
  }

  /** The same as the text of an SVG file. */
  svg(path: Path | string = "", options: DrawOptions = {}): string {
    return this.#look("svg", path, options) as string;
  }

  /** The same questions, each answered in a worker so that this thread goes on. */
  inWorker(options: WorkerOptions = {}): MazeInWorker {
    return new MazeInWorker(this.#model, options);
  }

  /** @internal */
  protected ask<T>(question: (model: Model) => Call<T>): T {
    return callNow(question(this.#model));
  }

  /** A cell's byte, or its cost. */
  #value(row: number, column: number): number | undefined {
    if (row < 0 || row >= this.rows || column < 0 || column >= this.columns) return undefined;
    const [{ bytes, plan }, at] = [this.#model, row * this.columns + column];
    return plan.costBytes === 2 ? bytes[2 * at]! + 256 * bytes[2 * at + 1]! : bytes[at];
  }

  #look(form: string, path: Path | string, options: DrawOptions): unknown {
    const task = new Task(this.#model, options, "diagonals");
    const look = { path: pathText("the path", path), diagonals: flag("diagonals", options.diagonals), form };
    return callNow(task.call({ look }, (value: unknown) => value));
  }
}

/** What `Maze.inWorker` gives. Questions run side by side, each in its own memory: one for each core, and at least four. */
export class MazeInWorker extends Questions<true> {
  readonly #model: Model;
  readonly #options: WorkerOptions;

  /** @internal */
  constructor(model: Model, options: WorkerOptions) {
    super();
    checkNames(options, ["signal", "onProgress"]);
    const { signal, onProgress } = options;
    if (signal !== undefined && typeof signal?.throwIfAborted !== "function") throw new TypeError("signal must be an AbortSignal");
    if (onProgress !== undefined && typeof onProgress !== "function") throw new TypeError("onProgress must be a function");
    this.#model = model;
    this.#options = { signal, onProgress };
  }

  /** The paths in alphabetical order, for `for await`. */
  paths(options: ListOptions = {}): AsyncGenerator<Path, void> {
    const [listing, work] = [new Listing(this.#model, options), this.#options];
    return (async function* () {
      while (!listing.isDone) {
        for (const path of await callInWorker(listing.next(), work)) {
          work.signal?.throwIfAborted();
          yield path;
        }
      }
    })();
  }

  /** @internal */
  protected async ask<T>(question: (model: Model) => Call<T>): Promise<T> {
    return callInWorker(question(this.#model), this.#options);
  }
}
