import type { VoteBody } from "../../../shared/class-http.ts";
import { Refusal } from "../../base/errors.ts";
import { GAMES } from "../../games/index.ts";
import type { ClassDraft } from "../core/draft.ts";
import { type Ballot, isOvertaken } from "../core/state/ballot.ts";
import type { ClassContext } from "../core/state/context.ts";
import { WHAT_HAPPENS } from "../core/state/question.ts";
import { checkNotFrozen, undecidedBallot } from "./asking.ts";
import { canonicalAnswer } from "./questions.ts";

/** Null if it is not one of the ballot's choices. */
function canonicalChoice(
  { game }: ClassDraft,
  { entry, question = WHAT_HAPPENS }: Ballot,
  choice: string,
): string | null {
  if (entry !== undefined) return canonicalAnswer(game?.view, question, choice);
  return game ? GAMES[game.view.kind].canonicalMove(game.view.board, choice) : null;
}

/** Returns the choice as it is counted. */
export function vote(draft: ClassDraft, student: string, request: VoteBody): string {
  const { students, result } = draft.context;
  if (!students.has(student)) throw new Refusal("forbidden", "You are no longer in this class.");
  // A phone that lost the reply sends its vote again, and must not be told that it came too late.
  if (result?.id === request.ballot && result.votes.get(student) === request.choice) return request.choice;
  const ballot = undecidedBallot(draft, request.ballot);
  checkNotFrozen(draft.context);
  const outOfTime = draft.now >= (ballot.closesAt ?? Number.POSITIVE_INFINITY);
  if (ballot.closed || outOfTime || isOvertaken(ballot, draft.game?.view.seq))
    throw new Refusal("stale", "That ballot has closed.");
  const choice = canonicalChoice(draft, ballot, request.choice);
  if (!choice) throw new Refusal("bad_message", "choice: that is not one of this ballot's choices.");
  if (choice !== draft.choiceOf(student)) draft.record({ type: "voted", votes: [[student, choice]] });
  return choice;
}

/** Whether the open ballot's clock ought to be running: it starts with the first vote, and stops for a freeze. */
export function clockShouldRun({ round, ballot, settings }: ClassContext): boolean {
  const isTimed = round?.mode === "crowd" && round.endedAt === null && round.voteSeconds !== null;
  return isTimed && !settings.frozen && (ballot?.votes.size ?? 0) > 0;
}
