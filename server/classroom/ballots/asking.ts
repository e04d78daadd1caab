import type { Code } from "../../../shared/lesson.ts";
import { Refusal } from "../../base/errors.ts";
import { checkAllowed } from "../core/allowed.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { Ballot } from "../core/state/ballot.ts";
import { runningRound } from "../core/state/context.ts";
import { entryIn, type Question } from "../core/state/question.ts";
import { LIVE } from "../core/state/round.ts";
import { close, finishBallot, solve } from "./marking.ts";
import { type Position, pose } from "./questions.ts";

// A host's decisions about a question or a crowd's turn.

export interface Asking {
  question: Question;
  /** The room's game. A multiple-choice question needs none. */
  position?: Position;
  /** The lesson's code that is on show. */
  code?: Code;
  /** Whether the room has seen the question's entry played in this position. */
  spoilt: boolean;
}

/** Puts a question to the class, after marking any that is open. */
export function ask(draft: ClassDraft, { question, position, code, spoilt }: Asking): void {
  checkAllowed(draft.snapshot, question.ask === "choice" ? "choose" : "ask");
  const round = runningRound(draft.context);
  if (question.ask !== "choice" && round?.game !== position?.view.game)
    throw new Refusal("stale", "The room has moved on to another game.");
  const posed = pose(position, question, code);
  finishBallot(draft);
  const after = position?.view.seq ?? 0;
  // A question brings the room back to the present board. The pointer goes, because its label could give the answer
  // away.
  if (round && (round.pointer || round.showing !== null))
    draft.record({ type: "round_changed", changes: { ...LIVE, presentedAt: after } });
  const repeat = !posed.poll && (spoilt || draft.context.revealed.has(posed.key ?? ""));
  const entry = entryIn(question) ?? "";
  draft.record({
    type: "ballot_opened",
    after,
    entry,
    question: repeat ? { ...posed, repeat } : posed,
    solution: solve(position, posed, entry),
  });
}

/** The ballot, unless it has been decided or replaced. */
export function undecidedBallot({ context: { ballot } }: ClassDraft, id: string): Ballot {
  if (ballot?.id !== id || ballot.decision) throw new Refusal("stale", "That ballot has closed.");
  return ballot;
}

/** Drops a ballot with its answers. Without an `id` it is the one on the screen, if there is one. */
export function withdraw(draft: ClassDraft, id: string | undefined): void {
  const { ballot } = draft.context;
  if (id === undefined && !ballot) return;
  if (id === undefined && draft.snapshot.hasTag("lookingBack"))
    throw new Refusal("stale", "The room is looking back, so the open ballot is not the one on the screen.");
  undecidedBallot(draft, id ?? ballot?.id ?? "");
  draft.record({ type: "ballot_lapsed", withdrawn: true });
}

/** Takes a revealed question off the screens. */
export function clearResult(draft: ClassDraft): void {
  if (draft.context.result?.question && !draft.snapshot.hasTag("lookingBack"))
    draft.record({ type: "result_cleared" });
}

/** Stops the answers and shows their tally, without the right one. */
export function closeAnswers(draft: ClassDraft, id: string): void {
  if (undecidedBallot(draft, id).closed) return;
  checkAllowed(draft.snapshot, "tally");
  draft.record({ type: "answers_closed" });
}

/** Takes answers to a closed question once more. */
export function askAgain(draft: ClassDraft, id: string): void {
  const { closed, first } = undecidedBallot(draft, id);
  if (first && !closed) return;
  checkAllowed(draft.snapshot, "again");
  draft.record({ type: "asked_again" });
}

/** Closes a crowd's turn or reveals a question. A question needs no answers: a show of hands will do. */
export function closeBallot(draft: ClassDraft, id: string): void {
  draft.countVotes();
  const { votes } = undecidedBallot(draft, id);
  if (draft.snapshot.hasTag("turnOpen")) {
    checkNotFrozen(draft.context);
    if (votes.size === 0) throw new Refusal("not_playing", "Nobody has voted yet.");
  }
  close(draft);
}

export function checkNotFrozen({ settings }: ClassDraft["context"]): void {
  if (settings.frozen) throw new Refusal("frozen", "The host has frozen play.");
}
