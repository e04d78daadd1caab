import type { VoteBody } from "../../../shared/class-http.ts";
import { vote } from "../ballots/votes.ts";
import type { LiveClass } from "./live-class.ts";

/** Resolves, once it is stored, with the vote as it was counted. */
export async function castVote(liveClass: LiveClass, student: string, request: VoteBody): Promise<VoteBody> {
  const { roundGames, conductor, journal } = liveClass;
  if (request.ballot !== liveClass.context.ballot?.id) await journal.refresh();
  // A vote is checked against the board, which a class just loaded or just moved on has yet to open.
  const game = liveClass.context.round?.game;
  if (game && !roundGames.get(game)) await conductor.caughtUp();
  // A clock that ran out with no server there is about to be set again.
  if (liveClass.clockRanOut) {
    conductor.wake();
    await conductor.caughtUp();
  }
  return { ballot: request.ballot, choice: await journal.submit((draft) => vote(draft, student, request)) };
}
