/**
 * A scene as the part of an address after its `#`. People keep links, so every later release must
 * open each version as the README gives it. Version 2 only adds to version 1, so one reader takes both.
 */

import { MAX_SIDE, type Cell, type Passage, type Via } from "ratmaze";
import { endOf, FLAGS, highestCost, isInside, openScene, QUESTIONS, STEPS, type Place, type Scene } from "./scene.js";

const VERSION = 2;
const BITS_OF_EDGES = 2;
const MOST_BITS = 16;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS_A_DIGIT = 6;
const MAX_NUMBER = 2 ** 32 - 1;

/** FNV-1a. Without it, a link that has lost its end would pass for another question. */
function checksum(text: string): string {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** Regroups `values` of so many bits into `count` of another width, from the low bits up. */
function regrouped(values: Uint16Array, bits: number, width: number, count: number): Uint16Array {
  let [waiting, waitingBits, next] = [0, 0, 0];
  return new Uint16Array(count).map(() => {
    for (; waitingBits < width; waitingBits += bits) waiting |= (values[next++] ?? 0) << waitingBits;
    const group = waiting % 2 ** width;
    waiting >>= width;
    waitingBits -= width;
    return group;
  });
}

const digitsFor = (cells: number, bits: number): number => Math.ceil((cells * bits) / BITS_A_DIGIT);

function pack(cells: Uint16Array, bits: number): string {
  const digits = regrouped(cells, bits, BITS_A_DIGIT, digitsFor(cells.length, bits));
  return Array.from(digits, (digit) => DIGITS[digit]).join("");
}

function unpack(text: string, bits: number, cells: number): Uint16Array {
  if (!bits || text.length !== digitsFor(cells, bits) || !/^[\w-]*$/.test(text)) throw damaged("its walls do not fit its size");
  return regrouped(Uint16Array.from(text, (digit) => DIGITS.indexOf(digit)), BITS_A_DIGIT, bits, cells);
}

export function writeAddress(scene: Scene): string {
  const { rules, robot } = scene;
  const places = (list: Place[]): string => list.map((place) => place.join(".")).join("_");
  const bits = highestCost(scene).toString(2).length;
  const fields = {
    size: `${scene.rows}x${scene.columns}`,
    bits: bits > 1 ? bits : undefined,
    [scene.kind]: pack(scene.cells, scene.kind === "edges" ? BITS_OF_EDGES : bits),
    start: places([scene.start]),
    goals: places(scene.goals),
    flags: [...FLAGS.filter((flag) => rules[flag]), ...(scene.downRight ? ["downRight"] : [])].join("_"),
    visit: places(rules.visit),
    via: places(rules.via),
    cross: places(rules.cross),
    oneWay: places(rules.oneWay),
    minMoves: rules.minMoves,
    maxMoves: rules.maxMoves,
    ask: scene.question,
    index: scene.index,
    seed: scene.seed,
    heading: robot.heading,
    costs: [[robot.turn], robot.straights, robot.diagonals, robot.bends].map((table) => table.join(".")).join("_"),
    smooth: robot.smooth ? 1 : undefined,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== "");
  const body = given.map(([name, value]) => `${name}=${value}`).join("&");
  return `v=${VERSION}&sum=${checksum(body)}&${body}`;
}

function damaged(why: string): Error {
  return new Error(`The address is damaged: ${why}.`);
}

function number(text: string | undefined, most = MAX_NUMBER): number {
  if (!/^\d+$/.test(text ?? "") || Number(text) > most) throw damaged(`it lacks a number up to ${most} where one belongs`);
  return Number(text);
}

function oneOf<T extends string>(text: string | undefined, words: readonly T[]): T {
  const word = words.find((each) => each === text);
  if (word === undefined) throw damaged(`it lacks one of ${words.join(", ")} where that belongs`);
  return word;
}

/** Throws an error that says what is wrong. */
export function readAddress(address: string): Scene {
  const version = /^v=(\d+)&/.exec(address)?.[1] ?? "0";
  if (Number(version) > VERSION) {
    throw new Error(`The address is of version ${version.slice(0, 9)}, and this page knows only up to version ${VERSION}.`);
  }
  const [, sum, body] = /^v=[1-9]&sum=(\w+)&(.*)$/.exec(address) ?? [];
  if (body === undefined || sum !== checksum(body)) throw damaged("part of it is missing or has been changed");

  const fields = new URLSearchParams(body);
  const field = (name: string): string | undefined => fields.get(name) ?? undefined;
  const list = (name: string): string[][] => field(name)?.split("_").map((item) => item.split(".")) ?? [];
  const optional = (name: string): number | undefined => (fields.has(name) ? number(field(name)) : undefined);

  const [rows = 0, columns = 0] = (field("size") ?? "").split("x").map((side) => number(side, MAX_SIDE));
  if (!rows || !columns) throw damaged("its maze has no cells");
  const kind = fields.has("edges") ? "edges" : "cells";
  const scene = openScene(rows, columns, kind);
  const moves = Object.keys(STEPS) as (keyof typeof STEPS)[];
  const cell = ([row, column]: string[] = []): Cell => [number(row, rows - 1), number(column, columns - 1)];
  // Version 1 has links with any number here. No path is that long, so they all mean the same.
  const via = (parts: string[]): Via => (parts.length > 2 ? [...cell(parts), Math.min(number(parts[2], Infinity), MAX_NUMBER)] : cell(parts));
  const passage = (parts: string[]): Passage => {
    const found: Passage = [...cell(parts), oneOf(parts[2], moves)];
    if (!isInside(scene, endOf(found))) throw damaged("a passage leaves the maze");
    return found;
  };
  const flags = list("flags").map(([flag]) => oneOf(flag, [...FLAGS, "downRight"]));
  const [turn, straights, diagonals, bends] = list("costs").map((table) => table.map((cost) => number(cost)));
  const goals = list("goals").map(cell);
  if (!goals.length) throw damaged("it has no goal");
  if (!turn || !straights || !diagonals || !bends) throw damaged("it lacks a robot's costs");
  if (!/^\d+$/.test(field("index") ?? "")) throw damaged("it lacks the number of a path");
  return {
    ...scene,
    cells: unpack(field(kind) ?? "", kind === "edges" ? BITS_OF_EDGES : number(field("bits") ?? "1", MOST_BITS), rows * columns),
    start: cell(list("start")[0]),
    goals,
    downRight: flags.includes("downRight"),
    rules: {
      ...scene.rules,
      ...Object.fromEntries(FLAGS.map((flag) => [flag, flags.includes(flag)])),
      visit: list("visit").map(cell),
      via: list("via").map(via),
      cross: list("cross").map(passage),
      oneWay: list("oneWay").map(passage),
      minMoves: optional("minMoves"),
      maxMoves: optional("maxMoves"),
    },
    question: oneOf(field("ask"), QUESTIONS),
    index: BigInt(field("index")!),
    seed: number(field("seed")),
    robot: {
      heading: fields.has("heading") ? oneOf(field("heading"), moves) : undefined,
      turn: turn[0]!,
      straights,
      smooth: fields.has("smooth"),
      diagonals,
      bends,
    },
  };
}
