// The reason in words. Every fact here comes from the rules' own `reason`.

import type { Pair, Square } from "../../../shared/base/grid.ts";
import type { View } from "../../../shared/game.ts";
import type { Ending, EnemyReason, Fate, PiratesReason } from "../../../shared/games/pirates.ts";

/** More places than this are counted, not listed. */
const MOST_PLACES = 2;

/** With a no-break space, so that a line never ends inside it. */
const place = ([row, col]: Pair): string => `(${row},\u00a0${col})`;
const isAt = (pair: Pair | undefined, [row, col]: Pair): boolean => pair?.[0] === row && pair[1] === col;

/** What one shark did, and what several did. */
const FATE_WORDS: Record<Exclude<Fate, "moved">, [one: string, many: (count: number) => string]> = {
  crushed: ["It crushes a shark", (count) => `It crushes ${count} sharks`],
  rammed: [
    "It destroys a shark that swims into it",
    (count) => `It destroys ${count} sharks that swim into it`,
  ],
  merged: ["Two sharks merge", (count) => `Merging leaves ${count} sharks fewer`],
  stranded: ["Ice kills a shark", (count) => `Ice kills ${count} sharks`],
  held: ["Ice holds a shark", (count) => `Ice holds ${count} sharks`],
};

function sharkSentences(sharks: EnemyReason[]): string[] {
  const sentences = Object.entries(FATE_WORDS).flatMap(([fate, [one, many]]) => {
    const met = sharks.filter((shark) => shark.fate === fate);
    const places = [...new Set(met.map(({ from, to = from }) => place(to)))];
    // The sentence about the battleship has already named the square where a shark was crushed.
    const named = fate !== "crushed" && fate !== "rammed" && places.length <= MOST_PLACES;
    const what = met.length === 1 ? one : many(met.length);
    return met.length > 0 ? [`${what}${named ? ` at ${places.join(" and ")}` : ""}.`] : [];
  });
  // Sharks that only swam closer are mentioned when nothing else happened. Otherwise their arrows are enough.
  const [first] = sharks;
  if (sentences.length > 0 || !first?.to) return sentences;
  return [
    sharks.length > 1
      ? "The sharks swim closer."
      : `The shark swims from ${place(first.from)} to ${place(first.to)}.`,
  ];
}

function endingSentence(ending: Ending, { ship, enemies }: PiratesReason): string {
  const here = place(ship);
  if (ending === "escaped") return `The ship reaches the exit at ${here}.`;
  if (ending === "wrecked") return `The ship sails into the iceberg at ${here}.`;
  const enemy = enemies.find(({ piece, to }) =>
    ending === "blasted" ? piece === "B" : piece === "$" && isAt(to, ship),
  );
  if (ending === "eaten") {
    return enemy
      ? `The shark from ${place(enemy.from)} reaches the ship at ${here}.`
      : `The ship sails into the shark at ${here}.`;
  }
  return enemy?.to
    ? `The battleship steps to ${place(enemy.to)}, so the ship at ${here} is in range.`
    : `The ship sails to ${here}, in range of the battleship${enemy ? ` at ${place(enemy.from)}` : ""}.`;
}

export function explain(view: View): string {
  const reason = view.reason as PiratesReason | undefined;
  if (!reason?.shipFrom) return "";
  const { ship, shipFrom, enemies, crushedIce, ending } = reason;
  if (ending) return endingSentence(ending, reason);
  const [battleship, ...sharks] = enemies;
  if (!battleship?.to) {
    return isAt(shipFrom, ship)
      ? `The ship stays at ${place(ship)}.`
      : `The ship sails from ${place(shipFrom)} to ${place(ship)}.`;
  }
  const ice = crushedIce ? " and crushes an iceberg" : "";
  return [
    `The battleship steps from ${place(battleship.from)} to ${place(battleship.to)}${ice}.`,
    ...sharkSentences(sharks),
  ].join(" ");
}

const signed = (sign: number): string => (sign > 0 ? "+1" : sign < 0 ? "−1" : "0");

/**
 * Works out the step of the enemy on a square, or of one that has just left it: the step that it took, or else the one
 * that it is about to take.
 */
export function explainSquare(view: View, { row, col }: Square): string[] {
  const { ship, enemies = [] } = (view.reason ?? {}) as Partial<PiratesReason>;
  const left = ({ fate = "moved" }: EnemyReason): boolean => fate === "moved" || fate === "held";
  const enemy =
    enemies.find((each) => left(each) && isAt(each.to ?? each.from, [row, col])) ??
    enemies.find(({ from, to }) => isAt(from, [row, col]) || isAt(to, [row, col]));
  if (!ship || !enemy) return [];
  const { piece, from, step, to, fate } = enemy;
  const name = piece === "B" ? "Battleship" : "Shark";
  const sum = (axis: 0 | 1): string => `sign(${ship[axis]} − ${from[axis]}) = ${signed(step[axis])}`;
  const whence = fate === "held" ? "held at" : to && !isAt(to, from) ? "from" : "at";
  return [`${name} ${whence} ${place(from)}`, `row: ${sum(0)}`, `column: ${sum(1)}`];
}
