import type { ClassDraft } from "../core/draft.ts";
import { type ClassContext, runningRound } from "../core/state/context.ts";
import type { Round } from "../core/state/round.ts";
import { type SeatRecord, type Student, seatsOf, studentsIn } from "../core/state/student.ts";

// Which of a student's seats get a game in a race, and which of those games counts.

/**
 * The seats that need a game. A student may take a new seat each week, so only their newest gets a game by itself. An
 * older one gets a game when its page asks.
 */
export function seatsAwaitingGames({ students }: ClassContext, round: Round): string[] {
  const waiting: string[] = [];
  for (const seats of studentsIn(students)) {
    for (const seat of seats) {
      const owed = seat === seats.at(-1) || seat.wantsGameIn === round.number;
      if (owed && !round.seats.has(seat.id)) waiting.push(seat.id);
    }
  }
  return waiting;
}

/** Whether this is an older seat that has no game in the running race, and has yet to ask for one. */
export function mustAskForGame(context: ClassContext, seat: Student): boolean {
  const round = runningRound(context);
  if (round?.mode !== "race" || round.seats.has(seat.id) || seat.wantsGameIn === round.number) return false;
  return seatsOf(context.students, seat).at(-1)?.id !== seat.id;
}

export function askForGame(draft: ClassDraft, id: string): void {
  const { students, round } = draft.context;
  const seat = students.get(id);
  if (seat && round && mustAskForGame(draft.context, seat))
    draft.record({ type: "game_wanted", seat: id, round: round.number });
}

export interface Entry<Game> {
  seat: SeatRecord;
  game: Game;
}

/** The games of one student's `seats` in a race, oldest first. */
export function entriesOf<Game>(
  seats: readonly SeatRecord[],
  gameOf: (seat: string) => Game | undefined,
): Entry<Game>[] {
  const entries: Entry<Game>[] = [];
  for (const seat of seats) {
    const game = gameOf(seat.id);
    if (game) entries.push({ seat, game });
  }
  return entries;
}

/** A second seat is no second try: the oldest that moved counts. If none moved, the newest stands for the student. */
export function countedEntry<Game extends { moves: number }>(
  entries: readonly Entry<Game>[],
): Entry<Game> | undefined {
  return entries.find(({ game }) => game.moves > 0) ?? entries.at(-1);
}
