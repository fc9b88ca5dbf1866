import assert from "node:assert/strict";
import { test } from "node:test";
import { Maze } from "ratmaze";

const open = (rows, columns = rows, options = {}) => new Maze(Array(rows).fill(Array(columns).fill(1)), options);
const texts = (paths) => Array.from(paths, String);
const tally = (items) => items.reduce((counts, item) => counts.set(item, (counts.get(item) ?? 0n) + 1n), new Map());

test("the maze of the README", () => {
  const maze = new Maze("1100\n0110\n1110\n1011");
  assert.deepEqual(texts(maze.paths()), ["RDDRDR", "RDRDDR"]);
  assert.equal(maze.count(), 2n);
  assert.equal(maze.draw(maze.nth(1)), "Sv##\n#>v#\n..v#\n.#>G\n");
  assert.match(maze.svg("RD"), /^<svg/);
  assert.deepEqual(maze.cells("RD"), [[0, 0], [0, 1], [1, 1]]);
  assert.deepEqual(maze.distances()[3], [5, null, 1, 0]);
});

test("a path knows its start, moves and cells", () => {
  const path = open(2).nth(3, { startAnywhere: true });
  assert.deepEqual([String(path), path.start, path.moves, path.length], ["0,1 LDR", [0, 1], "LDR", 3]);
  assert.deepEqual(path.cells(), [[0, 1], [0, 0], [1, 0], [1, 1]]);
  assert.equal(JSON.stringify([path]), '["0,1 LDR"]');
  assert.deepEqual(texts(open(1).paths()), [""]);
});

for (const rules of [
  {},
  { visit: [[1, 2]], maxMoves: 13 },
  { everyCell: true, endAnywhere: true },
  { startAnywhere: true, endAnywhere: true, minMoves: 2, maxMoves: 7 },
  { startAnywhere: true, loop: true },
  { via: [[2, 0], [0, 3, 9]], passGoals: true },
  { cross: [[1, 1, "R"]], oneWay: [[2, 2, "U"]] },
]) {
  test(`every question agrees with the listing, under ${JSON.stringify(rules)}`, async () => {
    const maze = open(4, 5);
    const paths = [...maze.paths(rules)];
    const [all, middle] = [texts(paths), paths.length >> 1];
    assert.ok(paths.length > 16, "it takes several batches");
    assert.equal(maze.count(rules), BigInt(new Set(all).size));
    assert.equal(maze.count({ ...rules, modulo: 7 }), BigInt(all.length % 7));
    assert.deepEqual(maze.countByLength(rules), tally(paths.map((path) => path.length)));
    assert.equal(String(maze.nth(middle, rules)), all[middle]);
    assert.equal(maze.index(paths[middle], rules), BigInt(middle));
    assert.deepEqual(texts(maze.paths({ ...rules, first: paths[middle] })), all.slice(middle));
    const byLength = paths.toSorted((one, other) => one.length - other.length);
    assert.deepEqual(texts(maze.paths({ ...rules, shortestFirst: true })), texts(byLength));
    assert.equal(maze.longest(rules).length, byLength.at(-1).length);
    for (const path of [maze.find(rules), ...maze.sample(20, rules)]) assert.ok(all.includes(String(path)));
    assert.equal(maze.heat(rules).rows[1][3], tally(paths.flatMap((path) => [...new Set(path.cells().map(String))])).get("1,3"));
    assert.equal(maze.obstacle(rules), null);

    const fromWorker = [];
    for await (const path of maze.inWorker().paths(rules)) fromWorker.push(String(path));
    assert.deepEqual(fromWorker, all);
  });
}

test("no path is an answer", () => {
  const maze = new Maze("S#\n#G");
  assert.deepEqual(
    [texts(maze.paths()), maze.count(), maze.find(), maze.longest(), maze.sample(3), maze.route(), maze.heat().total],
    [[], 0n, null, null, [], null, 0n],
  );
  assert.match(open(4).obstacle({ everyCell: true }), /colours/);
});

test("numbers of any size", () => {
  // OEIS A007764.
  const [maze, count] = [open(13), 64528039343270018963357185158482118n];
  assert.equal(maze.count(), count);
  assert.ok(maze.moduli().reduce((product, modulus) => product * modulus) > count);
  assert.equal(maze.count({ modulo: maze.moduli()[1] }), count % maze.moduli()[1]);
  assert.equal(open(10).index(open(10).nth(10n ** 19n)), 10n ** 19n);
});

test("a seed repeats its paths, and without one they differ", () => {
  const draw = (options) => texts(open(6).sample(5, options));
  assert.deepEqual(draw({ seed: 2n ** 64n - 1n }), draw({ seed: 2n ** 64n - 1n }));
  assert.notDeepEqual(draw(), draw());
});

test("a route, with and without diagonals", () => {
  const maze = new Maze(["11111", "11001", "01111", "00111"]);
  const costs = { heading: "D", turn: 300, straights: [180, 300, 390, 460] };
  const { path, cost, motions } = maze.route({ ...costs, diagonals: [130, 225, 300], bends: [210, 280, 400, 520, 330] });
  assert.deepEqual([String(path), cost], ["DRDRDRR", 1275]);
  assert.deepEqual(motions[2], { kind: "diagonal", degrees: 0, length: 4 });
  assert.equal(maze.draw(path, { diagonals: true }).split("\n")[1], "\\\\##.");
  assert.equal(String(maze.route(costs).path), "RRRRDDD");
  assert.match(maze.heat({ svg: true }).svg, /^<svg/);
});

test("a listing is lazy, and takes its arguments at the call", () => {
  assert.equal(open(300).paths().next().value.length, 598);
  const visit = [[0, 2]];
  const paths = open(3).paths({ visit });
  visit[0][0] = 1;
  assert.deepEqual(texts(paths), texts(open(3).paths({ visit: [[0, 2]] })));
  // More than a browser has room for instances of the module.
  const listings = Array.from({ length: 300 }, () => open(5).paths());
  assert.deepEqual(new Set(listings.map((listing) => String(listing.next().value))), new Set(["DDDDRRRR"]));
});

test("with no goals there is no way", () => {
  for (const source of [[[1, 1], [1, 1]], "S.\n.G"]) {
    const maze = new Maze(source, { goals: [] });
    assert.deepEqual(maze.distances(), [[null, null], [null, null]]);
    assert.deepEqual([maze.route(), maze.count(), [...maze.paths()]], [null, 0n, []]);
  }
});
