import type { Passage } from "ratmaze";
import { rowsOf, rulesOf, WALL_BITS, type Place, type Scene } from "../scene.js";
import { flagsOf, lines, spelt } from "./common.js";

const cell = ([row, column]: Place): string => `{${row}, ${column}}`;
const passage = (each: Passage): string => `{${cell(each)}, '${each[2]}'}`;
const braces = (items: readonly unknown[]): string => `{${items.filter((item) => item !== false && item !== undefined).join(", ")}}`;
const macros = (flags: string[]): string => flags.map((flag) => `RATMAZE_${spelt(flag, "_").toUpperCase()}`).join(" | ");

/** What a program has above `main`, and its statements there. They leave a `status`. */
interface Question {
  above?: string[];
  body: string[];
}

const WORKSPACE = "workspace, sizeof workspace";

function route({ robot }: Scene): Question {
  const [c45, c90, c135, c180, v90] = robot.bends;
  const costs = [".straights = straights", `.straight_count = ${robot.straights.length}`, `.turn = ${robot.turn}`];
  const bends = `.turn_45 = ${c45}, .turn_90 = ${c90}, .turn_135 = ${c135}, .turn_180 = ${c180}, .v90 = ${v90}`;
  const name = robot.smooth ? "ratmaze_diagonal" : "ratmaze_route";
  const diagonals = [
    `static const uint32_t table[] = ${braces(robot.diagonals)};`,
    `const ratmaze_diagonals diagonals = {.diagonals = table, .diagonal_count = ${robot.diagonals.length}, ${bends}};`,
  ];
  return {
    body: [
      `static const uint32_t straights[] = ${braces(robot.straights)};`,
      `const ratmaze_route_options options = ${braces([...costs, robot.heading && `.heading = '${robot.heading}'`])};`,
      ...(robot.smooth ? diagonals : []),
      `${robot.smooth ? "ratmaze_diagonal_route" : "ratmaze_route"} route;`,
      "const char *path;",
      "size_t length;",
      "uint32_t cost;",
      `ratmaze_status status = ${name}_start(&route, &maze, &options, ${robot.smooth ? "&diagonals, " : ""}${WORKSPACE});`,
      `if (status == RATMAZE_OK) status = ${name}_find(&route, RATMAZE_UNLIMITED, &path, &length, &cost);`,
      'if (status == RATMAZE_PATH) printf("%lu %s\\n", (unsigned long)cost, path);',
    ],
  };
}

/** The statements that make `options`. */
function options(scene: Scene): string[] {
  const { visit, via, cross, oneWay, everyCell, minMoves, maxMoves } = rulesOf(scene);
  const arrays: string[] = [];
  const list = (type: string, name: string, items: string[]): string | undefined => {
    if (!items.length) return undefined;
    arrays.push(`static const ratmaze_${type} ${name}[] = ${braces(items)};`);
    return `.${name} = ${name}, .${name}_count = ${items.length}`;
  };
  const flags = (names: string[]): string | undefined => (names.length ? `.flags = ${macros(names)}` : undefined);
  const clues = via.map((each) => `{.cell = ${cell(each)}${each[2] == null ? "" : `, .moves = ${each[2]}, .flags = RATMAZE_HAS_MOVES`}}`);
  const rules = braces([
    flags([...(everyCell ? ["everyCell"] : []), ...(maxMoves === undefined ? [] : ["hasMaxMoves"])]),
    minMoves !== undefined && `.min_moves = ${minMoves}`,
    maxMoves !== undefined && `.max_moves = ${maxMoves}`,
    list("cell", "visit", visit.map(cell)),
  ]);
  const puzzle = braces([
    flags(flagsOf(scene).filter((flag) => flag !== "everyCell")),
    list("via", "via", clues),
    list("passage", "cross", cross.map(passage)),
    list("passage", "one_way", oneWay.map(passage)),
  ]);
  return [
    ...arrays,
    ...(rules === "{}" ? [] : [`const ratmaze_rules rules = ${rules};`]),
    `ratmaze_count_options options = ${rules === "{}" ? "{0}" : "{.rules = &rules}"};`,
    ...(puzzle === "{}" ? [] : [`const ratmaze_puzzle puzzle = ${puzzle};`, "ratmaze_count_use_puzzle(&options, &puzzle);"]),
  ];
}

function sweep(scene: Scene): Question {
  const into = (size: string, call: string): Question => ({
    body: [
      `static char out[RATMAZE_${size}_BYTES(${scene.rows}, ${scene.columns})];`,
      `ratmaze_status status = ratmaze_${call}, &options, ${WORKSPACE}, out, sizeof out);`,
      "if (status == RATMAZE_OK || status == RATMAZE_PATH) puts(out);",
    ],
  });
  const printing = (call: string, parameters: string, ...statements: string[]): Question => ({
    above: [`static int32_t print(${parameters}, const char *count, void *file) {`, ...statements.map((line) => `    ${line}`), "}", ""],
    body: [`ratmaze_status status = ratmaze_${call}(&maze, &options, ${WORKSPACE}, print, stdout);`],
  });
  switch (scene.question) {
    case "nth":
      return into("PATH", `nth_path(&maze, "${scene.index}"`);
    case "longest":
      return into("PATH", "longest_path(&maze");
    case "tour":
      return into("PATH", `any_path(&maze, ${scene.seed}`);
    case "heat": {
      const print = `return fprintf(file, "%s%c", count, column == ${scene.columns - 1} ? '\\n' : ' ') < 0;`;
      return printing("heat", "size_t row, size_t column", "(void)row;", print);
    }
    case "lengths":
      return printing("count_by_length", "size_t moves", 'return fprintf(file, "%zu %s\\n", moves, count) < 0;');
    case "random":
      return {
        body: [
          "ratmaze_sampler sampler;",
          `uint64_t seed = ${scene.seed};`,
          "const char *path;",
          "size_t length;",
          `ratmaze_status status = ratmaze_sampler_start(&sampler, &maze, &options, ${WORKSPACE});`,
          "if (status == RATMAZE_OK) status = ratmaze_sampler_draw(&sampler, ratmaze_random_from_seed, &seed, &path, &length);",
          "if (status == RATMAZE_PATH) puts(path);",
        ],
      };
    default:
      return into("COUNT", "count(&maze");
  }
}

export function c(scene: Scene): string {
  const isRoute = scene.question === "route";
  const { above = [], body } = isRoute ? route(scene) : sweep(scene);
  const maze = braces([
    `.cells = cells, .size = sizeof cells, .rows = ${scene.rows}, .columns = ${scene.columns}`,
    scene.kind === "edges" && `.wall_down = ${WALL_BITS.down}, .wall_right = ${WALL_BITS.right}`,
    scene.downRight && ".flags = RATMAZE_DOWN_RIGHT",
    `\n        .start = ${cell(scene.start)}, .goals = goals, .goal_count = ${scene.goals.length}`,
  ]).replace(" \n", "\n");
  const workspace = isRoute
    ? `[RATMAZE_${scene.robot.smooth ? "DIAGONAL" : "ROUTE"}_WORKSPACE(${scene.rows}, ${scene.columns})];`
    : "[1 << 30]; /* Only the part in use is touched. */";
  const statements = [
    `const ratmaze_maze maze = ${maze};`,
    ...(isRoute ? [] : options(scene)),
    ...body,
    'if (status < 0) fprintf(stderr, "%s\\n", ratmaze_status_message(status));',
    "return status < 0;",
  ];
  return lines(
    "#include <ratmaze.h>\n#include <stdio.h>\n",
    `static const uint8_t cells[] = {\n${rowsOf(scene).map((row) => `    ${row.join(", ")},\n`).join("")}};`,
    `static const ratmaze_cell goals[] = ${braces(scene.goals.map(cell))};`,
    `static uint8_t workspace${workspace}\n`,
    ...above,
    `int main(void) {\n    ${statements.join("\n    ")}\n}`,
  );
}
