import type { Passage } from "ratmaze";
import { hasCosts, highestCost, isRoute, robotOf, rowsOf, rulesOf, WALL_BITS, type Place, type Scene } from "../scene.js";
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

const PRINT_NO_PATH = 'if (status == RATMAZE_NO_PATH || status == RATMAZE_NO_SUCH_PATH) return puts("no path") < 0;';

function route(scene: Scene): Question {
  const [{ heading, turn, straights, diagonals, bends }, { oneWay }] = [robotOf(scene), scene.rules];
  const costs = straights && [`.straights = straights, .straight_count = ${straights.length}, .turn = ${turn}`, heading && `.heading = '${heading}'`];
  const bendFields = ["turn_45", "turn_90", "turn_135", "turn_180", "v90"].map((name, index) => `.${name} = ${bends?.[index]}`);
  const given = `&route, &maze, ${costs ? "&options" : "NULL"}`;
  const passages = oneWay.length ? `one_way, ${oneWay.length}` : "NULL, 0";
  const statements = [
    straights && `static const uint32_t straights[] = ${braces(straights)};`,
    costs && `const ratmaze_route_options options = ${braces(costs)};`,
    diagonals && `static const uint32_t table[] = ${braces(diagonals)};`,
    diagonals && `const ratmaze_diagonals diagonals = ${braces([`.diagonals = table, .diagonal_count = ${diagonals.length}`, ...bendFields])};`,
    oneWay.length > 0 && `static const ratmaze_passage one_way[] = ${braces(oneWay.map(passage))};`,
    `${bends ? "ratmaze_diagonal_route" : "ratmaze_route"} route;`,
    "const char *path;",
    "size_t length;",
    "uint32_t cost;",
    `ratmaze_status status = ratmaze_${bends ? `diagonal_start(${given}, &diagonals` : `route_start_with_costs(${given}, ${passages}`}, ${WORKSPACE});`,
    `if (status == RATMAZE_OK) status = ratmaze_${bends ? "diagonal" : "route"}_find(&route, RATMAZE_UNLIMITED, &path, &length, &cost);`,
    'if (status == RATMAZE_PATH) printf("%lu %s\\n", (unsigned long)cost, path);',
    PRINT_NO_PATH,
  ];
  return { body: statements.filter((line) => typeof line === "string") };
}

/** The statements that make `options`. */
function options(scene: Scene): string[] {
  const { visit, via, cross, oneWay, everyCell, shortest, minMoves, maxMoves } = rulesOf(scene);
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
    flags(flagsOf(scene).filter((flag) => flag !== "everyCell" && flag !== "shortest")),
    list("via", "via", clues),
    list("passage", "cross", cross.map(passage)),
    list("passage", "one_way", oneWay.map(passage)),
  ]);
  return [
    ...arrays,
    ...(rules === "{}" ? [] : [`const ratmaze_rules rules = ${rules};`]),
    `ratmaze_count_options options = ${rules === "{}" ? "{0}" : "{.rules = &rules}"};`,
    ...(puzzle === "{}" ? [] : [`const ratmaze_puzzle puzzle = ${puzzle};`]),
    ...(shortest || puzzle !== "{}" ? [`ratmaze_count_use_${shortest ? "shortest" : "puzzle"}(&options, ${puzzle === "{}" ? "NULL" : "&puzzle"});`] : []),
  ];
}

function sweep(scene: Scene): Question {
  const into = (size: string, call: string): Question => ({
    body: [
      `static char out[RATMAZE_${size}_BYTES(${scene.rows}, ${scene.columns})];`,
      `ratmaze_status status = ratmaze_${call}, &options, ${WORKSPACE}, out, sizeof out);`,
      "if (status == RATMAZE_OK || status == RATMAZE_PATH) puts(out);",
      ...(size === "PATH" ? [PRINT_NO_PATH] : []),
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
          PRINT_NO_PATH,
        ],
      };
    default:
      return into("COUNT", "count(&maze");
  }
}

export function c(scene: Scene): string {
  const { above = [], body } = isRoute(scene) ? route(scene) : sweep(scene);
  const bits = highestCost(scene) > 255 ? 16 : 8;
  const flags = [...(hasCosts(scene) ? [`costs_${bits}`] : []), ...(scene.downRight ? ["downRight"] : [])];
  const maze = braces([
    `.cells = ${bits > 8 ? "(const uint8_t *)" : ""}cells, .size = sizeof cells, .rows = ${scene.rows}, .columns = ${scene.columns}`,
    scene.kind === "edges" && `.wall_down = ${WALL_BITS.down}, .wall_right = ${WALL_BITS.right}`,
    flags.length > 0 && `.flags = ${macros(flags)}`,
    `\n        .start = ${cell(scene.start)}, .goals = goals, .goal_count = ${scene.goals.length}`,
  ]).replace(" \n", "\n");
  const workspace = isRoute(scene)
    ? `[RATMAZE_${robotOf(scene).bends ? "DIAGONAL" : "QUICK_ROUTE"}_WORKSPACE(${scene.rows}, ${scene.columns})];`
    : "[1 << 30]; /* Only the part in use is touched. */";
  const statements = [
    `const ratmaze_maze maze = ${maze};`,
    ...(isRoute(scene) ? [] : options(scene)),
    ...body,
    'if (status < 0) fprintf(stderr, "%s\\n", ratmaze_status_message(status));',
    "return status < 0;",
  ];
  return lines(
    "#include <ratmaze.h>\n#include <stdio.h>\n",
    `static const uint${bits}_t cells[] = {\n${rowsOf(scene).map((row) => `    ${row.join(", ")},\n`).join("")}};`,
    `static const ratmaze_cell goals[] = ${braces(scene.goals.map(cell))};`,
    `static uint8_t workspace${workspace}\n`,
    ...above,
    `int main(void) {\n    ${statements.join("\n    ")}\n}`,
  );
}
