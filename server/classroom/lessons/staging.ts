import type { Pane } from "../../../shared/presenting.ts";
import { present } from "../../base/present.ts";
import type { GameHistory } from "../../play/game-history.ts";
import { ask } from "../ballots/asking.ts";
import { close, positionAt, settle } from "../ballots/marking.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { Look } from "../core/state/moment.ts";
import { entriesUpTo, type Press, pressesOf, type Script } from "../core/state/script.ts";
import { heldAt, presentRound } from "../rounds/presenting.ts";
import { changeSettings } from "../rounds/settings.ts";
import { followedBy } from "./following.ts";
import { lessonOf } from "./presses.ts";

/** How a press shows a demo's game, which has had that press's entry. */
export function lookOf(
  { step, reveals }: Press,
  game: Pick<GameHistory, "view" | "transitions">,
): Omit<Look, "panes"> {
  // A square that a question points at may be empty after the answer's entry.
  return { showing: step.hold ? heldAt(game) : null, pointer: (!reveals && step.point) || null };
}

/** The game's `seq` when the script's round had reached a press. Undefined if the game never did. */
export function seqAt(game: GameHistory, script: Script, press: number): number | undefined {
  const entries = entriesUpTo(script, press);
  return followedBy(game, entries).seqs[entries.length];
}

/** The panes for the requested press. Undefined leaves them as they are. */
export function panesFor(draft: ClassDraft): Pane[] | undefined {
  const { script, press, request } = lessonOf(draft.context);
  const { to } = present(request);
  const presses = pressesOf(script);
  // Before the lesson's first choice of panes, a later step's may still be up: after a jump, or if it was loaded again.
  const isAfresh = to !== press + 1 || presses[to - 1]?.step.start !== undefined;
  const mayBeLater = isAfresh && presses.some(({ panes }) => panes);
  return presses[to - 1]?.panes ?? (mayBeLater ? ["board"] : undefined);
}

/**
 * Ends the requested press, whose entry `game` has had already: asks or reveals its question, and sets its look.
 * `spoilt` says that the room has seen the question's entry played.
 */
export function stage(draft: ClassDraft, game: GameHistory | undefined, spoilt: boolean): void {
  const { script, request, moments } = lessonOf(draft.context);
  const { to } = present(request);
  const press = present(pressesOf(script)[to - 1]);
  const { step, reveals, code } = press;
  if (step.ask && !reveals) {
    ask(draft, { question: step.ask, position: game, code, spoilt });
    if (draft.context.settings.frozen) changeSettings(draft, { frozen: false });
  } else if (step.ask && !moments.get(to - 1)?.answered) {
    // Nobody answered, or the question was jumped over. Its answer is shown with it all the same.
    const position = game && positionAt(game, present(seqAt(game, script, to - 1)));
    ask(draft, { question: step.ask, position, code, spoilt: true });
    close(draft);
    settle(draft);
  }
  const panes = panesFor(draft);
  if (game) presentRound(draft, game, { ...lookOf(press, game), ...(panes && { panes }) });
  draft.record({ type: "step_carried_out", seq: (game ?? draft.game)?.view.seq ?? 0 });
}
