import { sizeOf } from "../../../shared/base/grid.ts";
import { FACTS, hidesMap } from "../../../shared/games/index.ts";
import { showsMap } from "../../../shared/panes.ts";
import type { Pane, Presentation } from "../../../shared/presenting.ts";
import { awaitsEntry, phaseOf } from "../../../shared/view.ts";
import { Refusal } from "../../base/errors.ts";
import type { GameHistory } from "../../play/game-history.ts";
import type { ClassDraft } from "../core/draft.ts";
import type { Round, RoundChanges } from "../core/state/round.ts";

type RoomGame = Pick<GameHistory, "view" | "transitions">;

function checkPanes(
  { kind, mode, program }: Pick<Round, "kind" | "mode" | "program">,
  panes: readonly Pane[],
): void {
  if (program && panes.some((pane) => pane !== "board" && pane !== "console"))
    throw new Refusal("not_playing", "panes: a program's game has only board and console.");
  if (mode === "demo" || !hidesMap(kind) || !panes.some(showsMap)) return;
  throw new Refusal(
    "not_playing",
    `panes: the file and the array give a ${FACTS[kind].title} map away, so only a demo shows them.`,
  );
}

function checkPlace({ view }: Pick<RoomGame, "view">, { showing, pointer }: Partial<Presentation>): void {
  if ((showing ?? 0) > view.seq)
    throw new Refusal("bad_message", `showing: the game has only reached step ${view.seq}.`);
  const { rows, cols } = sizeOf(view.board);
  if (!pointer || (pointer[0] < rows && pointer[1] < cols)) return;
  const bounds = `rows go from 0 to ${rows - 1}, and columns from 0 to ${cols - 1}`;
  throw new Refusal("bad_message", `pointer: ${rows === 0 ? "this game has no board" : bounds}.`);
}

export function checkPresentation(
  round: Pick<Round, "kind" | "mode">,
  game: Pick<RoomGame, "view"> | undefined,
  changes: Partial<Presentation>,
): void {
  checkPanes(round, changes.panes ?? []);
  if (game) checkPlace(game, changes);
  else if (changes.pointer || typeof changes.showing === "number")
    throw new Refusal("not_playing", "This round has no game that the whole room watches.");
}

/** Changes what the room looks at. `game` is the round's, as it is now. */
export function presentRound(
  draft: ClassDraft,
  game: RoomGame | undefined,
  changes: Partial<Presentation>,
): void {
  const { round } = draft.context;
  if (!round) throw new Refusal("not_playing", "No round has been started.");
  checkPresentation(round, game, changes);
  const moved = game && { ...afterEntry(round, game), presentedAt: game.view.seq };
  draft.record({ type: "round_changed", changes: { ...moved, ...changes } });
}

/** The `seq` in the middle of the game's last entry, or null if that made a single move. */
export function heldAt({ view, transitions }: RoomGame): number | null {
  const begun = transitions.findLast(({ from }) => awaitsEntry({ kind: view.kind, state: from }));
  return begun && begun.seq < view.seq && phaseOf(begun.to) === "playing" ? begun.seq : null;
}

/** What an entry does to the room's view: it goes live or is held, and the pointer goes. Null if there is nothing to do. */
export function afterEntry(round: Round, game: RoomGame): RoundChanges | null {
  const { showing, pointer, hold, presentedAt } = round;
  const { seq } = game.view;
  if (seq <= presentedAt || (showing === null && !pointer && !hold)) return null;
  // A branch starts with `presentedAt` 0. Do not hold the turns copied from its parent: the room has seen them.
  return { showing: hold && presentedAt > 0 ? heldAt(game) : null, pointer: null, presentedAt: seq };
}
