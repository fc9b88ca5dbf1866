import { FLAGS, rulesOf, type Scene } from "../scene.js";

/** `everyCell` as `every_cell` or `every-cell`. */
export const spelt = (name: string, joint: string): string => name.replace(/[A-Z]/g, (letter) => joint + letter.toLowerCase());

export const lines = (...all: (string | false | undefined)[]): string => `${all.filter((line) => typeof line === "string").join("\n")}\n`;

export const flagsOf = (scene: Scene): string[] => FLAGS.filter((flag) => rulesOf(scene)[flag]);

/** The bounds on the moves that are set. */
export function boundsOf(scene: Scene): [string, number][] {
  const rules = rulesOf(scene);
  return (["minMoves", "maxMoves"] as const).flatMap((name) => (rules[name] === undefined ? [] : [[name, rules[name]]]));
}

/** The rules that are lists, and are not empty. */
export function listsOf(scene: Scene): [string, (readonly unknown[])[]][] {
  const rules = rulesOf(scene);
  return (["visit", "via", "cross", "oneWay"] as const).flatMap((name) => (rules[name].length ? [[name, rules[name]]] : []));
}
