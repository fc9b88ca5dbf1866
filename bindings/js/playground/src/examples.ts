import { Maze } from "ratmaze";
import mouse from "../../../../examples/solve/mouse.txt";
import yard from "../../../../examples/solve/yard.txt";
import { withRules } from "./edits.js";
import { openScene, sceneOf, type Scene } from "./scene.js";

const ROOM = `
S.......##......
........##......
..##............
..##............
..........####..
..........####..
....##..........
....##..........
................
................
##......##......
##......##.....G`;

export const firstScene = (): Scene => sceneOf(new Maze(["1100", "0110", "1110", "1011"]));

export const EXAMPLES: Record<string, () => Scene> = {
  "Rat in a Maze, 4x4": firstScene,
  "A Zip puzzle": () =>
    withRules(
      { ...openScene(7, 7, "edges"), start: [4, 4], goals: [[2, 4]] },
      { everyCell: true, via: [[5, 2], [4, 0], [4, 2], [0, 5], [2, 1], [6, 4]] },
    ),
  "A micromouse maze": () => {
    const scene = sceneOf(new Maze(mouse));
    return { ...scene, question: "route", robot: { ...scene.robot, heading: "U" } };
  },
  "A room to tour": () => withRules({ ...sceneOf(new Maze(ROOM)), question: "tour" }, { loop: true }),
  "A yard's heat map": () => ({ ...sceneOf(new Maze(yard)), question: "heat" }),
};
