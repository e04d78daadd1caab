import { awaitsEntry, phaseOf } from "../../../shared/view.ts";
import type { GameHistory } from "../../play/game-history.ts";
import { ask, withdrawQuestion } from "../ballots/asking.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { Press } from "../core/state/script.ts";
import { presentRound } from "../rounds/presenting.ts";
import { changeSettings } from "../rounds/settings.ts";

/** The `seq` in the middle of the game's last entry, or null if that made a single move. */
export function heldAt({ view, transitions }: Pick<GameHistory, "view" | "transitions">): number | null {
  const begun = transitions.findLast(({ from }) => awaitsEntry({ kind: view.kind, state: from }));
  return begun && begun.seq < view.seq && phaseOf(begun.to) === "playing" ? begun.seq : null;
}

/** All of a demo's press but its entry, which `game` has had already. */
export function stageDemo(draft: ClassDraft, game: GameHistory, { step, reveals, panes }: Press): void {
  const asking = reveals ? undefined : step.ask;
  withdrawQuestion(draft);
  if (asking) ask(draft, game, asking);
  if (asking && draft.context.settings.frozen) changeSettings(draft, { frozen: false });
  presentRound(draft, game, {
    showing: step.hold ? heldAt(game) : null,
    // A square that a question points at may be empty after the answer's entry.
    pointer: (!reveals && step.point) || null,
    ...(panes && { panes }),
  });
  draft.record({ type: "lesson_stepped", seq: game.view.seq });
}
