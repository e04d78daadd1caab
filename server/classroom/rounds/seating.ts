import { sizeOf } from "../../../shared/base/grid.ts";
import { Refusal } from "../../base/errors.ts";
import { pace } from "../../base/pace.ts";
import { present } from "../../base/present.ts";
import { derivedId } from "../../base/secrets.ts";
import type { MapSources } from "../../library/map-sources.ts";
import type { Games } from "../../play/games.ts";
import { type ClassContext, runningRound } from "../core/state/context.ts";
import type { Round } from "../core/state/round.ts";

/** A step of seating is kept short, because the round cannot end in the middle of one. */
const SQUARES_IN_A_STEP = 80_000;
const MOST_SEATS_IN_A_STEP = 500;

interface Parts {
  liveClass: { readonly code: string; readonly context: ClassContext };
  games: Games;
  maps: MapSources;
}

/** Makes the games of the first few of a race's `newcomers`, and gives their seats. It can be repeated. */
export async function seatSome(
  { liveClass, games, maps }: Parts,
  round: Round,
  newcomers: readonly string[],
): Promise<[student: string, game: string][]> {
  const { code, context } = liveClass;
  const map = present(round.map);
  const { rows, cols } = sizeOf(map.rows);
  const students = newcomers.slice(
    0,
    Math.min(MOST_SEATS_IN_A_STEP, Math.ceil(SQUARES_IN_A_STEP / (rows * cols))),
  );
  const dealt = round.dealt
    ? await maps.deal(round.kind, map, students.length, true)
    : students.map(() => map);
  // The map could be dealt when the round began, so a deal that fails now is bad luck, and is tried again.
  if (dealt.length === 0) throw new Refusal("unavailable", "The ships could not be dealt.");

  const seats: [string, string][] = [];
  const stored: Promise<unknown>[] = [];
  for (const [index, own] of dealt.entries()) {
    if (runningRound(liveClass.context)?.number !== round.number) break;
    const student = present(students[index]);
    const id = derivedId(context.secret, round.number, round.startedAt, student);
    const made = games.create(
      round.kind,
      { map: own },
      { id, tokenHash: null, class: { code, round: round.number, student } },
    );
    // The failure is handled where this is awaited below. Until then, Node must not take it for an unhandled
    // rejection.
    made.catch(() => {});
    stored.push(made);
    seats.push([student, id]);
    await pace();
  }
  await Promise.all(stored);
  return seats;
}
