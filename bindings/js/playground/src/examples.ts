import { Maze } from "ratmaze";
import mouse from "../../../../examples/solve/mouse.txt";
import yard from "../../../../examples/solve/yard.txt";
import { withRules } from "./edits.js";
import { sceneOf, type Scene } from "./scene.js";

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

const ZIP = `
. . . . . 5 .
. . . . . . .
. 6 . . 8 . .
. . . . . . .
3 . 4 . 1 . .
. . 2 . . . .
. . . . 7 . .`;

const NUMBRIX = `
 .  .  1  .  .
 . 21  . 11  .
 .  .  .  .  .
 .  .  .  .  .
 .  .  .  .  .`;

const MARSH = `
S112468642111111
111257975211##11
1213699973111121
2211479841134311
4321258521269631
642114631137###1
8632123211489741
9742111113799851
9853211##589962#
8753221##6898411
6542222346776311
432111123455421G`;

export const firstScene = (): Scene => {
  const scene = sceneOf(new Maze(mouse));
  return { ...scene, index: 1_234_566n, robot: { ...scene.robot, heading: "U" } };
};

export const EXAMPLES: Record<string, () => Scene> = {
  "Rat, 4×4": () => sceneOf(new Maze(["1100", "0110", "1110", "1011"])),
  "Each path": firstScene,
  Micromouse: () => ({ ...firstScene(), question: "route" }),
  Marsh: () => ({ ...sceneOf(new Maze(MARSH, { costs: true })), question: "cheapest" }),
  Zip: () => sceneOf(new Maze(ZIP, { zip: true })),
  Numbrix: () => sceneOf(new Maze(NUMBRIX, { numbrix: true })),
  "Round trip": () => withRules({ ...sceneOf(new Maze(ROOM)), question: "tour" }, { loop: true }),
  "Heat map": () => ({ ...sceneOf(new Maze(yard)), question: "heat" }),
};
