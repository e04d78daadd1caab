import type { Change, Kind, Transition, View } from "./game.ts";
import { FACTS } from "./games/index.ts";
import { unusualRules } from "./house-rules.ts";

export type Phase = "loading" | "validating" | "playing" | "won" | "lost" | "invalid";

export function phaseOf(state: string): Phase {
  return state.split(".", 1)[0] as Phase;
}

export function isOver(state: string): boolean {
  return state === "won" || state === "lost" || state === "invalid";
}

/** Whether the machine rests here until the player's next entry. */
export function awaitsEntry({ kind, state }: Pick<View, "kind" | "state">): boolean {
  return state === FACTS[kind].awaitingState;
}

/** Whether the outcome is that of an entry that was turned down. */
export function isRejection(kind: Kind, outcome: string | null): boolean {
  return FACTS[kind].rejections.includes(outcome ?? "");
}

export function initialView(game: string, kind: Kind, time: number): View {
  return { game, kind, seq: 0, time, state: "loading", board: [], status: null, outcome: null, message: "" };
}

/** Untouched rows keep their identity, which makes comparing two boards cheap. */
export function applyChanges(board: string[], changes: readonly Change[]): string[] {
  if (changes.length === 0) return board;
  const changed = board.slice();
  for (const [row, col, character] of changes) {
    const text = changed[row] ?? "";
    changed[row] = text.slice(0, col) + character + text.slice(col + 1);
  }
  return changed;
}

/** The changes that turn one board into another of the same size. */
export function diffBoards(before: readonly string[], after: readonly string[]): Change[] {
  const changes: Change[] = [];
  after.forEach((text, row) => {
    const old = before[row];
    if (old === text) return;
    for (let col = 0; col < text.length; col++) {
      if (old?.[col] !== text[col]) changes.push([row, col, text.charAt(col)]);
    }
  });
  return changes;
}

/** Past this many changed squares, the whole board is the shorter message. */
const MOST_CHANGES = 64;

/** Null where the whole board has to be sent, or had better be. */
export function fewChanges(before: readonly string[], after: readonly string[]): Change[] | null {
  const sameSize = before.length === after.length && before[0]?.length === after[0]?.length;
  const changes = sameSize ? diffBoards(before, after) : null;
  return changes && changes.length <= MOST_CHANGES ? changes : null;
}

/** The one reducer: the server, the player, the spectator and the replay all fold with it. */
export function applyTransition(view: View, transition: Transition): View {
  const after: View = {
    game: view.game,
    kind: view.kind,
    seq: transition.seq,
    time: transition.time,
    state: transition.to,
    board: transition.board ?? applyChanges(view.board, transition.changes ?? []),
    status: transition.status,
    outcome: transition.outcome,
    message: transition.message,
  };
  if (transition.verdict) after.verdict = transition.verdict;
  if (transition.error) after.error = transition.error;
  if (transition.reason) after.reason = transition.reason;
  const rules = transition.rules ? unusualRules(view.kind, transition.rules) : view.rules;
  if (rules) after.rules = rules;
  if (view.next) after.next = view.next;
  return after;
}

/** Each transition in turn, with the view that it leads to. */
export function* stepsFrom(view: View, transitions: Iterable<Transition>): Generator<[Transition, View]> {
  let current = view;
  for (const transition of transitions) {
    current = applyTransition(current, transition);
    yield [transition, current];
  }
}
