import type { Cell, Move, Passage } from "ratmaze";
import type { Answer } from "./answers.js";
import { after, costOf, endOf, endsOf, hasCosts, hasWall, isInside, isSame, isWall, type Scene } from "./scene.js";
import { grouped } from "./words.js";

const SIDES: [Move, string][] = [["U", "above"], ["R", "on the right"], ["D", "below"], ["L", "on the left"]];

/** All that the board shows on a cell, in words. */
export function describe(scene: Scene, { counts }: Answer, cell: Cell): string {
  const { visit, via, cross, oneWay } = scene.rules;
  const isHere = (other: Cell | Passage): boolean => isSame(other, cell);
  const order = via.findIndex((each) => isSame(each, cell));
  const facts = [isWall(scene, cell) ? "wall" : hasCosts(scene) ? `costs ${costOf(scene, cell)}` : "open"];
  if (endsOf(scene).starts.some(isHere)) facts.push("start");
  if (endsOf(scene).goals.some(isHere)) facts.push("goal");
  if (visit.some(isHere)) facts.push("must visit");
  if (order >= 0) facts.push(`number ${order + 1} in order${via[order]![2] == null ? "" : `, after ${via[order]![2]} moves`}`);
  for (const [move, side] of SIDES.filter(([way]) => isInside(scene, after(cell, way)))) {
    const leaves = (passage: Passage): boolean => isHere(passage) && passage[2] === move;
    const enters = (passage: Passage): boolean => isSame(passage, after(cell, move)) && isHere(endOf(passage));
    if (hasWall(scene, [...cell, move])) facts.push(`wall ${side}`);
    if (cross.some(leaves) || cross.some(enters)) facts.push(`must cross ${side}`);
    if (oneWay.some(leaves)) facts.push(`only out ${side}`);
    if (oneWay.some(enters)) facts.push(`only in ${side}`);
  }
  if (counts) facts.push(`on ${grouped(counts.rows[cell[0]]![cell[1]]!)} of the paths`);
  return `Row ${cell[0]}, column ${cell[1]}: ${facts.join(", ")}.`;
}
