/** Asking the package, and putting what it says into words. */

import { OutOfMemoryError, RatmazeError, type MazeInWorker, type Motion, type Path } from "ratmaze";
import type { Overlay } from "./board.js";
import { grouped, messageOf } from "./dom.js";
import { hasGoals, hasRules, isWall, routeOptions, rulesOf, type Scene, type SceneRules } from "./scene.js";

export interface Answer extends Overlay {
  text: string;
  motions?: Motion[];
  lengths?: Map<number, bigint>;
}

export function plural(number: bigint | number, noun: string): string {
  return `${grouped(number)} ${noun}${String(number) === "1" ? "" : "s"}`;
}

export async function whyNoPath(maze: MazeInWorker, scene: Scene, rules: SceneRules): Promise<string> {
  const walled = [...rules.visit, ...rules.via].find((cell) => isWall(scene, cell));
  if (!rules.startAnywhere && isWall(scene, scene.start)) return "the start is on a wall";
  if (hasGoals(rules) && scene.goals.every((goal) => isWall(scene, goal))) return "every goal is on a wall";
  if (walled) return `row ${walled[0]}, column ${walled[1]} must be visited, and is a wall`;
  if (hasGoals(rules) && !rules.startAnywhere && !(await maze.route())) {
    return scene.downRight ? "no way that goes only down and right reaches a goal" : "walls cut the start off from every goal";
  }
  return (await maze.obstacle(rules)) ?? "no path keeps all the rules";
}

export function explain(error: unknown): string {
  if (error instanceof OutOfMemoryError) {
    return "This needs more memory than the page has. Add walls, make the maze narrower, or set the most moves.";
  }
  return `That cannot be asked: ${messageOf(error)}.`;
}

function nth(maze: MazeInWorker, scene: Scene): Promise<Path | undefined> {
  return maze.nth(scene.index, scene.rules).catch((error: unknown) => {
    if (error instanceof RatmazeError && error.code === "NoSuchPath") return undefined;
    throw error;
  });
}

export async function answer(maze: MazeInWorker, scene: Scene): Promise<Answer> {
  const [rules, { seed, index }] = [rulesOf(scene), scene];
  const none = async (what = "path"): Promise<Answer> => ({ text: `No ${what}: ${await whyNoPath(maze, scene, rules)}.` });
  const found = async (path: Path | null | undefined, name: string, what?: string): Promise<Answer> =>
    path ? { path, text: `${name} has ${plural(path.length, "move")}.` } : none(what);

  switch (scene.question) {
    case "count":
      return { text: "" };
    case "nth": {
      const path = await nth(maze, scene);
      if (!path && index) return { text: `There is no path ${grouped(index + 1n)}.` };
      return found(path, `Path ${grouped(index + 1n)} in alphabetical order`);
    }
    case "random":
      return found((await maze.sample(1, { ...rules, seed }))[0], "This one, drawn evenly from all,");
    case "longest":
      return found(await maze.longest(rules), "A longest path");
    case "tour":
      return found(await maze.find({ ...rules, seed }), "This tour of every open cell", "tour");
    case "route": {
      const route = await maze.route(routeOptions(scene.robot));
      if (!route) return none("route");
      const aside = hasRules(scene) ? " A route keeps no rules but down and right." : "";
      const text = `The fastest route costs ${grouped(route.cost)}, in ${plural(route.path.length, "move")}.${aside}`;
      return { text, path: route.path, isSmooth: scene.robot.smooth, motions: scene.robot.smooth ? route.motions : undefined };
    }
    case "heat": {
      const heat = await maze.heat(rules);
      const text = "Each square's area, and its number, is the percentage of the paths that go through its cell.";
      return heat.total ? { heat, text } : none();
    }
    case "lengths": {
      const lengths = await maze.countByLength(rules);
      const moves = [...lengths.keys()];
      const range = moves.length > 1 ? `from ${grouped(moves[0]!)} to ` : "";
      return moves.length ? { lengths, text: `The paths have ${range}${plural(moves.at(-1)!, "move")}.` } : none();
    }
  }
}
