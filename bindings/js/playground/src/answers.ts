/** Asking the package, and putting what it says into words. */

import { OutOfMemoryError, RatmazeError, type Cell, type Heat, type MazeInWorker, type Motion, type Path } from "ratmaze";
import type { Overlay } from "./board.js";
import { hasCosts, hasGoals, hasRules, isSame, isWall, robotOf, rulesOf, type Scene, type SceneRules } from "./scene.js";
import { grouped, messageOf, plural, rounded, share } from "./words.js";

export interface Answer extends Overlay {
  text: string;
  path?: Path;
  cost?: number;
  motions?: Motion[];
  lengths?: Map<number, bigint>;
  counts?: Heat;
}

export async function whyNoPath(maze: MazeInWorker, scene: Scene, rules: SceneRules): Promise<string> {
  const { visit, via, oneWay, startAnywhere } = rules;
  const walled = [...visit, ...via].find((cell) => isWall(scene, cell));
  if (!startAnywhere && isWall(scene, scene.start)) return "the start is on a wall";
  if (hasGoals(rules) && scene.goals.every((goal) => isWall(scene, goal))) return `${scene.goals[1] ? "every" : "the"} goal is on a wall`;
  if (walled) return `row ${walled[0]}, column ${walled[1]} must be visited, and is a wall`;
  if (hasGoals(rules) && !startAnywhere) {
    if (!(await maze.route())) return scene.downRight ? "no way that goes only down and right reaches a goal" : "walls cut the start off from every goal";
    if (oneWay.length && !(await maze.route({ oneWay }))) return "one-way passages cut the start off from every goal";
    if (via[1] && !(isSame(via[0]!, scene.start) && scene.goals.some((goal) => isSame(goal, via.at(-1)!)))) {
      return "it must run from S to G. To run from the first number to the last, press Zip in the tool Order";
    }
  }
  return (await maze.obstacle({ ...rules, shortest: false })) ?? "no path keeps all the rules";
}

export function explain(error: unknown): string {
  if (error instanceof OutOfMemoryError) return "This needs more memory than the page has. Add walls, or set the most moves.";
  return `That cannot be asked: ${messageOf(error)}.`;
}

function nth(maze: MazeInWorker, scene: Scene): Promise<Path | undefined> {
  return maze.nth(scene.index, scene.rules).catch((error: unknown) => {
    if (error instanceof RatmazeError && error.code === "NoSuchPath") return undefined;
    throw error;
  });
}

/** From side to side of its cells, which makes a staircase a diagonal. */
function smoothed(cells: Cell[]): Cell[] {
  const between = (cell: Cell, at: number): Cell => [(cell[0] + cells[at]![0]) / 2, (cell[1] + cells[at]![1]) / 2];
  return [cells[0]!, ...cells.slice(1).map(between), cells.at(-1)!];
}

async function route(maze: MazeInWorker, scene: Scene): Promise<Answer | undefined> {
  const [robot, { oneWay }] = [robotOf(scene), scene.rules];
  const found = await maze.route({ ...robot, oneWay });
  if (!found) return undefined;
  const { path, cost, motions } = found;
  const name = scene.question === "route" ? "fastest" : "cheapest";
  const sentences = [
    `The ${name} route costs ${grouped(cost)}, in ${plural(path.length, "move")}.`,
    hasRules({ ...scene.rules, oneWay: [], shortest: false }) && "It ignores the rules for paths.",
    scene.question === "route" && scene.robot.smooth && !robot.bends && "Costs and one-way passages allow no diagonals.",
  ];
  const text = sentences.filter(Boolean).join(" ");
  return robot.bends ? { text, path, cost, motions, line: smoothed(path.cells()) } : { text, path, cost, line: path.cells() };
}

export async function answer(maze: MazeInWorker, scene: Scene): Promise<Answer> {
  const [rules, { seed, index }] = [rulesOf(scene), scene];
  const none = async (what = "path"): Promise<Answer> => ({ text: `No ${what}: ${await whyNoPath(maze, scene, rules)}.` });
  const found = async (path: Path | null | undefined, name: string, what?: string): Promise<Answer> => {
    if (!path) return none(what);
    const cost = hasCosts(scene) ? `, and costs ${grouped(await maze.cost(path))}` : "";
    return { path, line: path.cells(), text: `${name} has ${plural(path.length, "move")}${cost}.` };
  };

  switch (scene.question) {
    case "count":
      return { text: "" };
    case "nth": {
      const [path, number] = [await nth(maze, scene), rounded(index + 1n, 27)];
      return !path && index ? { text: `There is no path ${number}.` } : found(path, `Path ${number} in alphabetical order`);
    }
    case "random":
      return found((await maze.sample(1, { ...rules, seed }))[0], "This one, drawn evenly from all,");
    case "longest":
      return found(await maze.longest(rules), "A longest path");
    case "tour":
      return found(await maze.find({ ...rules, seed }), "This tour of every open cell", "tour");
    case "cheapest":
    case "route":
      return (await route(maze, scene)) ?? none("route");
    case "heat": {
      const counts = await maze.heat(rules);
      const heat = Float64Array.from(counts.rows.flat(), (count) => share(count, counts.total));
      return counts.total ? { counts, heat, text: "Each cell shows the percentage of the paths that go through it." } : none();
    }
    case "lengths": {
      const lengths = await maze.countByLength(rules);
      const moves = [...lengths.keys()];
      const range = moves.length > 1 ? `from ${grouped(moves[0]!)} to ` : "";
      return moves.length ? { lengths, text: `The paths have ${range}${plural(moves.at(-1)!, "move")}.` } : none();
    }
  }
}
