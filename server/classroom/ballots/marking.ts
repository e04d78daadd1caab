import { applyTransition, initialView } from "../../../shared/view.ts";
import { GAMES } from "../../games/index.ts";
import type { GameHistory } from "../../play/game-history.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { Ballot, Solution } from "../core/state/ballot.ts";
import { type PosedQuestion, playsEntry, WHAT_HAPPENS } from "../core/state/question.ts";
import { elect } from "../core/state/tally.ts";
import { answerTo, type Position } from "./questions.ts";

// How a ballot ends: it is closed to votes, its entry may be played, and it is settled, which marks it.

export function positionAt({ view, map, transitions, origin }: GameHistory, seq: number): Position {
  if (seq === view.seq) return { view, map };
  return {
    view: transitions.slice(0, seq).reduce(applyTransition, initialView(view.game, view.kind, origin.time)),
    map,
  };
}

/** Tries the question's entry on a copy of the game, which nobody sees. */
export function solve(position: Position | undefined, question: PosedQuestion, entry: string): Solution {
  const actor =
    position && playsEntry(question)
      ? GAMES[position.view.kind].actor(position.view, position.map)
      : undefined;
  return answerTo(position?.view.kind, question, actor?.send({ type: "ENTRY", input: entry }, 0).at(-1));
}

/** Stops the open ballot's votes. The conductor then plays its entry, and settles it. */
export function close(draft: ClassDraft): void {
  draft.countVotes();
  const { ballot, secret } = draft.context;
  if (!ballot || ballot.decision) return;
  const decision = ballot.entry === undefined ? elect(ballot, secret) : { entry: ballot.entry, tied: [] };
  draft.record({ type: "ballot_closed", ...decision });
}

/** The id of the command that plays a ballot's entry. */
export function commandFor({ id }: Ballot): string {
  return `ballot ${id}`;
}

/** Marks the closed ballot, whether or not its entry has been played. */
export function settle(draft: ClassDraft): void {
  const { game } = draft;
  const { ballot } = draft.context;
  if (!ballot) return;
  const { entry, after, question = WHAT_HAPPENS } = ballot;
  const played = game?.receipts.get(commandFor(ballot))?.seq;
  const seq = played ?? after;
  if (entry === undefined) {
    const message = played === undefined ? undefined : game?.transitions[played - 1]?.message;
    const unplayed = { message: "The host moved on, so this vote was not played.", unplayed: true } as const;
    draft.record({ type: "ballot_settled", seq, ...(message === undefined ? unplayed : { message }) });
    return;
  }
  // Formats 1 and 2 stored no solution with a question.
  const solution = ballot.solution ?? (game && solve(positionAt(game, after), question, entry));
  draft.record(solution ? { type: "ballot_settled", seq, ...solution } : { type: "ballot_lapsed" });
}

/** Whatever moves the class on calls this first. A ballot with answers is marked, and one with none is dropped. */
export function finishBallot(draft: ClassDraft): void {
  draft.countVotes();
  const { ballot } = draft.context;
  if (!ballot) return;
  if (ballot.decision || ballot.votes.size > 0) {
    close(draft);
    settle(draft);
  } else draft.record({ type: "ballot_lapsed" });
}
