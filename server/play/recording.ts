import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGzip } from "node:zlib";
import type { Transition } from "../../shared/game.ts";
import { FACTS } from "../../shared/games/index.ts";
import type { RecordedGame, Recording, Slide, Step } from "../../shared/recording.ts";
import { GAMES } from "../games/index.ts";
import type { GameHistory } from "./game-history.ts";

/** Loading and validating come before there is a board. */
export const FIRST_BOARD = 2;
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
  return { kind: view.kind, steps: zipped.toString("base64") };
}

export function recordingOf(title: string, games: RecordedGame[], slides: Slide[]): Recording {
  const charts = Object.fromEntries(games.map(({ kind }) => [kind, GAMES[kind].statechart]));
  return { title, games, slides, charts };
}

/** One game, with a slide for each of its steps. */
export async function recordReplay(history: GameHistory): Promise<Recording> {
  const { kind, seq } = history.view;
  const { title } = FACTS[kind];
  const everyStep = { part: title, game: 0, seq: Math.min(FIRST_BOARD, seq), through: seq };
  return recordingOf(title, [await recordGame(history)], [everyStep]);
}
