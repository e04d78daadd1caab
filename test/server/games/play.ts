import { GAMES } from "../../../server/games/index.ts";
import { hintFor } from "../../../server/games/workshop.ts";
import { initialView } from "../../../shared/view.ts";

/** The real machine, with a map loaded. */
export function startGame(kind, rows, shots = undefined, rules = undefined) {
  const actor = GAMES[kind].actor(initialView("game", kind, 0), null);
  actor.send({ type: "LOAD", file: { map: { rows, shots, rules } } }, 0);
  return actor;
}

export function enter(actor, input) {
  return actor.send({ type: "ENTRY", input }, 0);
}

/** The view after all the entries. */
export function playThrough(kind, rows, entries, shots = undefined) {
  const actor = startGame(kind, rows, shots);
  for (const input of entries) enter(actor, input);
  return actor.view;
}

/** Lets the bot play to the end; Battleship gets a shot for every square. */
export function botPlays(kind, rows) {
  const actor = startGame(kind, rows, rows.join("").length);
  const outcomes = [];
  while (actor.view.state.startsWith("playing"))
    outcomes.push(enter(actor, hintFor(actor.view).input)[0].outcome);
  return { view: actor.view, outcomes };
}
