// The command's questions and flags on the package, so that the command's cases can check it. It has no notes.
// One process answers all that the script `solve` passes on: that is quicker, and the module is used again as in a program.

import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Maze, OutOfMemoryError, RatmazeError } from "ratmaze";

const declare = (names, option) => Object.fromEntries(names.split(" ").map((name) => [name, option]));
const options = {
  ...declare("goal visit via cross one-way", { type: "string", multiple: true }),
  ...declare("start open memory limit seed modulo min-moves max-moves", { type: "string" }),
  ...declare("heading turn straights diagonals bends", { type: "string" }),
  ...declare("down-right every-cell pass-goals end-anywhere start-anywhere loop shortest-first by-length shortest costs arrows", { type: "boolean" }),
};

const parts = (text) => text.split(/[,@]/).map((part) => (/^\d+$/.test(part) ? Number(part) : part));
const end = (text) => (/^\d+,\d+$/.test(text) ? parts(text) : text);
const size = (text) => parseInt(text) * 1024 ** ("KMG".indexOf(text.at(-1)) + 1);

function* answer({ values: flags, positionals }) {
  const [question, number] = positionals;
  const given = (name, convert) => (flags[name] === undefined ? undefined : convert(flags[name]));
  // The package leaves these to the rules, as the library does.
  if ((flags.goal && (flags.loop || flags["end-anywhere"])) || (flags.start && flags["start-anywhere"])) {
    throw new TypeError("a rule ignores that end");
  }
  const maze = new Maze(readFileSync(positionals.at(-1)), {
    start: given("start", end),
    goals: flags.goal?.map(end),
    downRight: flags["down-right"],
    open: flags.open,
    costs: flags.costs,
    arrows: flags.arrows,
    memory: given("memory", size),
  });
  const rules = {
    visit: flags.visit?.map(parts),
    everyCell: flags["every-cell"],
    minMoves: given("min-moves", Number),
    maxMoves: given("max-moves", Number),
    passGoals: flags["pass-goals"],
    endAnywhere: flags["end-anywhere"],
    startAnywhere: flags["start-anywhere"],
    loop: flags.loop,
    via: flags.via?.map(parts),
    cross: flags.cross?.map(parts),
    oneWay: flags["one-way"]?.map(parts),
    shortest: flags.shortest,
  };
  const seed = given("seed", BigInt);
  if (question === "list") {
    const paths = maze.paths({ ...rules, shortestFirst: flags["shortest-first"] });
    for (let left = given("limit", Number) ?? Infinity, next; left > 0 && !(next = paths.next()).done; left--) yield next.value;
  } else if (question === "count" && flags["by-length"]) {
    for (const entry of maze.countByLength(rules)) yield entry.join(" ");
  } else if (question === "route") {
    const tables = Object.fromEntries(["straights", "diagonals", "bends"].map((name) => [name, given(name, parts)]));
    const route = maze.route({ heading: flags.heading, turn: given("turn", Number), oneWay: rules.oneWay, ...tables });
    if (route) yield `${route.cost} ${route.path}`;
  } else {
    yield* {
      count: () => [maze.count({ ...rules, modulo: given("modulo", BigInt) })],
      nth: () => [maze.nth(BigInt(number), rules)],
      sample: () => maze.sample(Number(number), { ...rules, seed }),
      find: () => [maze.find({ ...rules, seed })].filter(Boolean),
      longest: () => [maze.longest(rules)].filter(Boolean),
      heat: () => maze.heat(rules).rows.map((row) => row.join(" ")),
    }[question]();
  }
}

for (;;) {
  const args = readFileSync("request", "utf8").split("\n").slice(0, -1);
  let [status, text] = [0, ""];
  try {
    for (const line of answer(parseArgs({ args, options, allowPositionals: true }))) text += `${line}\n`;
  } catch (error) {
    const isRefusal = error instanceof RatmazeError || error instanceof TypeError;
    [status, text] = [error instanceof OutOfMemoryError ? 3 : isRefusal ? 2 : 1, error.message.replaceAll(/`(\w+)`/g, "--$1")];
  }
  writeFileSync("output", text);
  writeFileSync("status", `${status}\n`);
}
