import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Maze, RatmazeError } from "ratmaze";

const ROWS = [[1, 1, 0], [0, 1, 1]];
const PICTURE = "S.#\n#.G\n";

test("every kind of source gives the same maze", async () => {
  const saved = Buffer.from("\uFEFF110\r\n011");
  for (const source of [
    ROWS,
    ROWS.values(),
    ROWS.map((row) => row.map(Boolean)),
    ...[Uint8Array, Int16Array, Float64Array].map((kind) => ROWS.map((row) => kind.from(row))),
    ROWS.map((row) => BigInt64Array.from(row, BigInt)),
    ["110\n", "011\n"],
    [["S", ".", "#"], ["#", ".", "G"]],
    "Level 1\r\n1,1,0\r\n0,1,1\r\n",
    new TextEncoder().encode(PICTURE).buffer,
    saved,
    ...runInNewContext("const bytes = Uint8Array.from(saved); [bytes, bytes.buffer]", { saved }),
  ]) {
    assert.equal(new Maze(source).draw(), PICTURE);
  }
  assert.equal(new Maze("oo~\n~oo", { open: "o" }).draw(), PICTURE);
  for (const [rows, open] of [[[[0, 0, 1], [1, 0, 0]], 0], [[[255, 7, 1], [0, 7, 7]], [7, 255]]]) {
    assert.equal(new Maze(rows, { open }).draw(), PICTURE);
  }
  assert.equal((await Maze.load(new Blob([saved]))).draw(), PICTURE);
});

test("a maze is a copy, and tells what it is", () => {
  const [rows, start] = [structuredClone(ROWS), [0, 1]];
  const maze = new Maze(rows, { start, downRight: true });
  rows[1][1] = start[1] = maze.goals[0][0] = maze.nth(0).start[1] = 0;
  assert.deepEqual([maze.rows, maze.columns, maze.start, maze.goals, maze.count()], [2, 3, [0, 1], [[1, 2]], 1n]);
  assert.deepEqual([[0, 1], [0, 2], [0, 4], [2, 0]].map((cell) => maze.isOpen(cell)), [true, false, false, false]);
  assert.deepEqual([..."DLRU"].map((move) => maze.step([0, 1], move)), [[1, 1], null, null, null]);
});

test("walls between cells", () => {
  const bits = new Maze([[2, 0], [0, 0]], { wallBits: { up: 1, right: 2, down: 4, left: 8 } });
  assert.deepEqual([bits.hasWallBits, bits.step([0, 1], "L"), String(bits.nth(0)), bits.count()], [true, null, "DR", 1n]);
  const maz = new Maze(Uint8Array.of(12, 8, 9, 4, 0, 1, 6, 2, 3));
  assert.deepEqual([maz.start, maz.goals], [[2, 0], [[1, 1]]]);

  const drawing = "+-+-+\n|   |\n+ + +\n|   |\n+-+-+";
  assert.deepEqual([new Maze(drawing).goals, new Maze(drawing).count({ loop: true })], [[], 1n]);
  assert.throws(() => new Maze(drawing).count(), { code: "NoGoal" });
  assert.doesNotMatch(new Maze(drawing).draw(), /G/);
  assert.equal(new Maze(drawing, { goals: [[0, 1]] }).count(), 2n);
});

test("characters for the ends, and notes", () => {
  const maze = new Maze("%%%%\n%. P\n%% .", { open: " ", start: "P", goals: "." });
  assert.deepEqual([maze.start, maze.goals, maze.notes], [[1, 3], [[1, 1], [2, 3]], []]);
  assert.deepEqual(Array.from(new Maze("SFG\nS..", { start: [1, 0], goals: ["F", [1, 2]] }).paths(), String), ["RR", "RU", "UR"]);
  assert.equal(String(new Maze([["⬜️", "🧀"], ["⬛️", "⬜️"]], { goals: "🧀", open: "⬜️" }).nth(0)), "R");
  assert.throws(() => new Maze("S.#\n#.F", { open: "." }), /mark or a wall.*`goals`: 'F'/);
  assert.match(new Maze("S.####\n..####\n.....G").notes.join(), /equal pairs.*`cellWidth`/);
  assert.equal(new Maze("[1, 1, 1, 1]", { columns: 2 }).count(), 2n);
});

test("costs on cells", () => {
  for (const source of ["131\n151\n421", [[1, 3, 1], [1, 5, 1], [4, 2, 1]]]) {
    const maze = new Maze(source, { costs: true });
    const { cost, path } = maze.route();
    assert.deepEqual([cost, String(path), maze.cost("DRRD"), maze.count({ shortest: true })], [6, "RRDD", 8, 1n]);
    assert.equal(String(maze.route({ oneWay: [[0, 1, "L"]] }).path), "DDRR");
  }
  const wide = new Maze([[1, Infinity], [700, 2]], { costs: true });
  assert.deepEqual([wide.distances(), wide.costAt([1, 0]), wide.costAt([0, 1])], [[[702, null], [2, 0]], 700, null]);
});

test("clues come from a text or an array", () => {
  for (const source of ["1..\n.2.\n3..", [[1, 0, 0], [0, 2, 0], [3, 0, 0]]]) {
    assert.deepEqual([...new Maze(source, { zip: true }).paths()].map(String), ["DRURDDLL", "RRDDLULD"]);
  }
  const clues = { via: [[0, 1, 1], [1, 0, 3]], everyCell: true, startAnywhere: true, endAnywhere: false };
  assert.deepEqual([new Maze(". 2\n4 .", { numbrix: true }).clues, new Maze("11").clues], [clues, null]);
  assert.deepEqual([...new Maze(". 2\n4 .", { numbrix: true }).paths()].map((path) => path.start), [[0, 0], [1, 1]]);
});

test("arrows are slopes", () => {
  const maze = new Maze("S<.\n..G", { arrows: true });
  assert.deepEqual(Array.from(maze.paths(), String), ["DRR"]);
  assert.equal(maze.slopes.length, 2);
  assert.equal(String(maze.route().path), "DRR");
});

const maze = new Maze(ROWS);
for (const [work, kind, words] of [
  [() => new Maze([[1, 1], [1]]), RatmazeError, /row 1 has 1 cells, and row 0 has 2/],
  [() => new Maze(["11", "1"]), RatmazeError, /line 2.*has 1 cells and the first has 2/],
  [() => new Maze([[1, 257]]), RatmazeError, /cell 0,1 must be 1 \(open\) or 0 \(wall\), not 257/],
  [() => new Maze([[1, null]]), RatmazeError, /not null/],
  [() => new Maze([[1], ["1"]]), RatmazeError, /cell 1,0 .* not "1"/],
  [() => new Maze([]), RatmazeError, /1 to 1024/],
  [() => new Maze([Array(1025).fill(1)]), RatmazeError, /1 to 1024/],
  [() => new Maze((function* () { for (;;) yield [1]; })()), RatmazeError, /1 to 1024/],
  [() => new Maze(new Uint8Array(65 << 20)), RatmazeError, /64 MiB/],
  [() => new Maze([1, 1, 0]), TypeError, /row 0 must be an array/],
  [() => new Maze([["S", "##"]]), TypeError, /one character/],
  [() => new Maze(), TypeError, /text, a file's bytes or rows/],
  [() => new Maze("..~"), RatmazeError, /column 3.*`open`/],
  [() => new Maze(ROWS, { goal: [0, 1] }), TypeError, /"goal" is no option/],
  [() => new Maze(ROWS, { goals: [0, 1] }), TypeError, /each of goals must be \[row, column\]/],
  [() => new Maze(ROWS, { start: [2, 0] }), RatmazeError, /start is outside/],
  [() => new Maze(ROWS, { start: [-1, 0] }), RangeError, /row of start/],
  [() => new Maze(ROWS, { goals: "F" }), TypeError, /is for text/],
  [() => new Maze("S.G", { start: "0,0" }), TypeError, /or one character/],
  [() => new Maze(ROWS, { open: 0, costs: true }), TypeError, /only one of/],
  [() => new Maze([[1, 2.5]], { costs: true }), RatmazeError, /scale the costs/],
  [() => new Maze([[1, 2]]), RatmazeError, /add `costs`/],
  [() => new Maze(Buffer.from("\uFEFF11\n11", "utf16le")), RatmazeError, /UTF-8/],
  [() => new Maze(ROWS, { wallBits: { up: 1, right: 1, down: 4, left: 8 } }), RatmazeError, /bits of its own/],
  [() => new Maze(ROWS, { wallBits: { up: 0, right: 0, down: 0, left: 0 } }), RangeError, /at least one/],
  [() => maze.count({ every_cell: true }), TypeError, /everyCell/],
  [() => maze.count({ loop: "false" }), TypeError, /loop must be true or false/],
  [() => maze.count({ maxMoves: 1.5 }), TypeError, /maxMoves must be an integer/],
  [() => maze.count({ modulo: 1 }), RatmazeError, /modulus/],
  [() => maze.count({ cross: [[0, 0, "N"]] }), TypeError, /"D", "L", "R" or "U"/],
  [() => maze.paths({ visit: [[2 ** 32 - 1, 0]] }), RatmazeError, /outside/],
  [() => maze.paths({ first: "D" }), RatmazeError, /not one of the paths/],
  [() => maze.nth(1), RatmazeError, /not below the number/],
  [() => maze.nth(2 ** 53), TypeError, /BigInt or a safe integer/],
  [() => maze.index("R\uD800"), RatmazeError, /not one of the paths/],
  [() => maze.sample(0, { loop: true, passGoals: true }), RatmazeError, /loop cannot/],
  [() => maze.sample(1, { seed: 2n ** 64n }), RangeError, /seed/],
  [() => maze.draw("RR"), RatmazeError, /move 2 .* is blocked/],
  [() => maze.route({ diagonals: [1] }), TypeError, /go together/],
  [() => maze.route({ straights: [2, 1] }), RatmazeError, /cheaper/],
]) {
  test(`refused: ${String(work).slice(6)}`, () => {
    assert.throws(work, (error) => error instanceof kind && words.test(error.message));
    assert.equal(maze.count(), 1n);
  });
}

test("the table of cases that all five languages run", () => {
  const lines = readFileSync("cases.tsv", "utf8").trim().split("\n").slice(1);
  assert.ok(lines.length > 10);
  for (const line of lines) {
    const [text, open, rule, count, doubt, why] = line.split("\t").map((field) => (field === "-" ? undefined : field));
    const maze = new Maze(text.split("/"), { open, ...(["arrows", "costs", "zip", "numbrix"].includes(rule) && { [rule]: true }) });
    const rules = { everyCell: rule === "every_cell", loop: rule === "loop", shortest: rule === "shortest" };
    assert.equal(maze.count(rules), BigInt(count), line);
    for (const [got, want] of [[maze.notes[0], doubt], [maze.whyNoPath(rules), why]]) {
      assert.ok(want ? got.includes(want) : !got, `${line}: ${got}`);
    }
  }
  assert.match(new Maze([[0, 0, 0], [1, 0, 0]]).whyNoPath(), /if 0 is open, add `open`/);
});
