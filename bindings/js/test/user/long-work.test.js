import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { Maze, OutOfMemoryError } from "ratmaze";

const open = (side, options) => new Maze(Array(side).fill(Array(side).fill(1)), options);

test("a worker answers several questions at once", async () => {
  const maze = open(5).inWorker();
  assert.deepEqual(await Promise.all([maze.count(), maze.count({ everyCell: true }), maze.index("DDDDRRRR")]), [8512n, 104n, 0n]);
  await assert.rejects(maze.nth(8512), { name: "RatmazeError", code: "NoSuchPath" });
  await assert.rejects(maze.count({ visit: 1 }), TypeError);
});

test("many questions share a few workers, and one that waits can be stopped", async (t) => {
  const [stop, started] = [new AbortController(), t.mock.fn()];
  process.on("worker", started);
  const counts = Array.from({ length: 100 }, () => open(4).inWorker().count());
  const stopped = open(4).inWorker({ signal: stop.signal }).count();
  stop.abort();
  await assert.rejects(stopped, { name: "AbortError" });
  assert.deepEqual(await Promise.all(counts), Array(100).fill(184n));
  process.off("worker", started);
  assert.ok(started.mock.callCount() > 0 && started.mock.callCount() <= Math.max(4, availableParallelism()));
});

test("a long count reports progress, leaves this thread free, and can be stopped", async () => {
  const [stop, reports] = [new AbortController(), []];
  const onProgress = (done, total) => reports.push(done / total) === 3 && stop.abort(new Error("enough"));
  await assert.rejects(open(19).inWorker({ signal: stop.signal, onProgress }).count(), /enough/);
  assert.ok(reports.length === 3 && reports[0] <= reports[2] && reports[2] < 1);
  await assert.rejects(open(3).inWorker({ signal: stop.signal }).count(), /enough/);
  assert.equal(await open(3).inWorker().count(), 12n);
});

test("a listener that throws stops the work", async () => {
  const onProgress = () => assert.fail("from the listener");
  await assert.rejects(open(19).inWorker({ onProgress }).count(), /from the listener/);
});

test("a listing and a route in a worker can be stopped", async () => {
  const stop = new AbortController();
  const paths = open(9).inWorker({ signal: stop.signal }).paths();
  assert.equal((await paths.next()).value.length, 16);
  stop.abort();
  await assert.rejects(paths.next(), { name: "AbortError" });
  const route = open(1024).inWorker({ signal: AbortSignal.timeout(100) }).route({ diagonals: [1], bends: [1, 1, 1, 1, 1] });
  await assert.rejects(route, { name: "TimeoutError" });
});

test("running out of memory is its own error, and the next call works", async () => {
  const maze = open(60, { memory: 4096 });
  for (const question of ["count", "longest", "heat", "route", "paths", "distances"]) {
    assert.throws(() => maze[question](), OutOfMemoryError, question);
    assert.equal(open(4).count(), 184n);
  }
  await assert.rejects(open(16, { memory: 1 << 20 }).inWorker().count(), { name: "OutOfMemoryError", message: /`memory`/ });
  assert.equal(await open(13, { memory: 1 << 20 }).inWorker().count(), open(13, { memory: Infinity }).count());
});

test("memory is given back, and an idle worker lets Node end", () => {
  const program = `
    import { Maze } from "ratmaze";
    const [maze, large] = [new Maze("SG"), new Maze(Array(12).fill(Array(12).fill(1)))];
    const settled = async () => { gc(); await new Promise((go) => setTimeout(go, 20)); return process.memoryUsage.rss(); };
    await maze.inWorker().count();
    const before = await settled();
    large.sample();
    await large.inWorker().sample();
    await maze.inWorker().count();
    const taken = process.resourceUsage().maxRSS * 1024 - before;
    while ((await settled()) - before > taken / 2);
    console.log(taken);`;
  const options = { encoding: "utf8", timeout: 120_000, cwd: import.meta.dirname };
  assert.ok(execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "--eval", program], options) > 50 << 20);
});
