// Prints, as JSON, the page's answer and its code in each language, for scenes that have every question and rule.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const { outputFiles } = await build({
  stdin: {
    contents: 'export * from "./scene.ts"; export * from "./examples.ts"; export * from "./answers.ts"; export * from "./snippets/index.ts";',
    resolveDir: fileURLToPath(new URL("../playground/src", import.meta.url)),
  },
  loader: { ".txt": "text" },
  tsconfigRaw: "{}",
  format: "esm",
  bundle: true,
  write: false,
});
const { EXAMPLES, QUESTIONS, SNIPPETS, answer, mazeOf, openScene } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const field = { ...openScene(4, 5, "cells"), index: 2n, seed: 2 ** 32 - 1 };
const ruled = (rules, more) => ({ ...field, ...more, rules: { ...field.rules, ...rules } });
const scenes = [
  ...QUESTIONS.map((question) => ({ ...field, question })),
  ...Object.values(EXAMPLES).map((example) => example()),
  { ...field, question: "route", downRight: true, robot: { ...field.robot, smooth: false, heading: "L" } },
  { ...field, question: "count", goals: [[0, 0]] },
  ruled({ visit: [[1, 1], [2, 3]], minMoves: 9, maxMoves: 13 }, { question: "lengths" }),
  ruled({ startAnywhere: true, endAnywhere: true, everyCell: true }, { index: 100n }),
  ruled({ passGoals: true, via: [[2, 0], [0, 3, 9]], cross: [[2, 0, "R"]], oneWay: [[2, 2, "U"]] }, { question: "heat", goals: [[3, 4], [1, 2]] }),
  ...QUESTIONS.map((question) => ({ ...field, question, cells: field.cells.with(19, 0), index: 0n })),
  ...["nth", "cheapest", "route", "heat"].map((question) => ruled({ shortest: true, oneWay: [[0, 1, "L"]] }, { question, cells: field.cells.with(6, 300), index: 1n })),
  { ...field, index: 10n ** 6n },
  openScene(30, 30, "cells"),
];

/** What the page shows, written as the command writes it. */
async function shown(scene) {
  const maze = mazeOf(scene);
  const { path, cost, lengths, counts } = await answer(maze.inWorker(), scene);
  const rows = {
    count: () => [[maze.count(scene.rules)]],
    heat: () => counts?.rows ?? Array(scene.rows).fill(Array(scene.columns).fill(0)),
    lengths: () => [...(lengths ?? [])],
  }[scene.question]?.() ?? [path ? [cost, path].filter((part) => part !== undefined) : ["no path"]];
  return rows.map((row) => `${row.join(" ")}\n`).join("");
}

const programs = (scene) => Object.fromEntries(Object.entries(SNIPPETS).map(([language, write]) => [language, write(scene)]));
console.log(JSON.stringify(await Promise.all(scenes.map(async (scene) => ({ ...programs(scene), output: await shown(scene) })))));
