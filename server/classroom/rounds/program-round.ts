import { sizeOf } from "../../../shared/base/grid.ts";
import type { NewRound } from "../../../shared/class-http.ts";
import { Refusal } from "../../base/errors.ts";
import type { GameHistory } from "../../play/game-history.ts";
import type { ClassDraft } from "../core/draft.ts";
import { nextRoundNumber, runningRound } from "../core/state/context.ts";
import { startRound } from "./rounds.ts";

const WIDE = 1.6;

/**
 * Starts a demo of a game that `crowsnest run` made. The game stays outside the class, and only its terminal plays it.
 * No other game may be shown so: a demo would give its map to the host.
 */
export function showProgram(draft: ClassDraft, { view, program }: GameHistory): NewRound {
  if (!program) throw new Refusal("bad_message", "game: that game was not made by crowsnest run.");
  const running = runningRound(draft.context);
  if (running?.game === view.game) return { round: running.number };
  const before = draft.context.round;
  const round = nextRoundNumber(draft.context);
  startRound(draft, round, {
    mode: "demo",
    kind: view.kind,
    map: null,
    mapName: null,
    dealt: false,
    game: view.game,
    covered: false,
    voteSeconds: null,
    warning: null,
    program: true,
  });
  // One run after another keeps the host's choice. Two wide boards leave no room for the output.
  const { rows, cols } = sizeOf(view.board);
  if (!before?.program || before.kind !== view.kind)
    draft.record({
      type: "round_changed",
      changes: { panes: cols > rows * WIDE ? ["board"] : ["board", "console"] },
    });
  return { round };
}
