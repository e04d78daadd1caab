import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGzip } from "node:zlib";
import type { Transition } from "../../shared/game.ts";
import { FACTS } from "../../shared/games/index.ts";
import type { RecordedGame, Recording, Step } from "../../shared/recording.ts";
import { GAMES } from "../games/index.ts";
import type { GameHistory } from "./game-history.ts";

/** Loading and validating come before there is a board. */
const FIRST_BOARD = 2;
const STEPS_AT_ONCE = 500;

function stepOf({ type: _type, game: _game, seq: _seq, time: _time, ...step }: Transition): Step {
  return step;
}

/** In pieces, so that a long game does not hold up the server. */
function* stepsText(transitions: readonly Transition[]): Generator<string> {
  yield "[";
  for (let at = 0; at < transitions.length; at += STEPS_AT_ONCE) {
    const piece = JSON.stringify(transitions.slice(at, at + STEPS_AT_ONCE).map(stepOf));
    yield (at > 0 ? "," : "") + piece.slice(1, -1);
  }
  yield "]";
}

/** Made of the game's public transitions alone, so it holds nothing that a spectator could not see. */
export async function recordGame({ view, transitions }: GameHistory): Promise<RecordedGame> {
  const zipped = await buffer(Readable.from(stepsText(transitions.slice())).pipe(createGzip({ level: 9 })));
  return {
    title: FACTS[view.kind].title,
    kind: view.kind,
    from: Math.min(FIRST_BOARD, view.seq),
    steps: zipped.toString("base64"),
    stops: [],
  };
}

export function recordingOf(title: string, games: RecordedGame[]): Recording {
  return {
    title,
    games,
    charts: Object.fromEntries(games.map(({ kind }) => [kind, GAMES[kind].statechart])),
  };
}
