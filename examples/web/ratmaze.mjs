// ratmaze's C ABI from JavaScript. `module` is the compiled ratmaze.wasm, and `grid` is rows of
// 1 (open) and 0 (wall).

// From ratmaze.h.
const DONE = 2, UNLIMITED = 0xffffffff, LIST_BYTES = 384, MAZE_BYTES = 68;
const PAGE = 65536;

// An instance for one question, so that its memory goes when the question does.
class Question {
  constructor(module, grid) {
    this.c = new WebAssembly.Instance(module).exports;
    this.top = this.c.__heap_base.value;
    const rows = grid.length, columns = grid[0]?.length ?? 0, cells = grid.flat();
    if (grid.some((row) => row.length !== columns)) throw new Error("the rows differ in length");
    if (cells.some((cell) => cell != 0 && cell != 1)) throw new Error("a cell is neither 1 nor 0");
    this.cells = cells.length;

    const bytes = this.take(cells.length);
    this.maze = this.take(MAZE_BYTES);
    new Uint8Array(this.c.memory.buffer).set(cells, bytes);
    // A ratmaze_maze begins with these four words. Zero is the default for the rest.
    new Uint32Array(this.c.memory.buffer, this.maze).set([bytes, cells.length, rows, columns]);
  }

  // The address of so many zeroed bytes. The library has no heap, so all from `top` on is ours.
  take(bytes) {
    const address = Math.ceil(this.top / 8) * 8;
    this.top = address + bytes;
    this.c.memory.grow(Math.max(0, Math.ceil((this.top - this.c.memory.buffer.byteLength) / PAGE)));
    return address;
  }

  text(address) {
    const bytes = new Uint8Array(this.c.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  check(status) {
    if (status < 0) throw new Error(this.text(this.c.ratmaze_status_message(status)));
    return status;
  }
}

// The exact number of paths, as a BigInt. Run a long count in a worker.
export function count(module, grid, memory = 256 << 20) {
  const q = new Question(module, grid), out = q.take(q.cells + 2);
  q.check(q.c.ratmaze_count(q.maze, 0, q.take(memory), memory, out, q.cells + 2));
  return BigInt(q.text(out));
}

// The paths, found as they are asked for.
export function* paths(module, grid) {
  const q = new Question(module, grid), size = 2 * q.cells + (1 << 20);
  const list = q.take(LIST_BYTES), path = q.take(4), length = q.take(4);
  q.check(q.c.ratmaze_list_start(list, q.maze, 0, q.take(size), size));
  while (q.check(q.c.ratmaze_list_next(list, UNLIMITED, path, length)) !== DONE) {
    yield q.text(new Uint32Array(q.c.memory.buffer, path)[0]);
  }
}
