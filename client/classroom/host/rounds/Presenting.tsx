import "./presenting.css";
import type { VNode } from "preact";
import { type Square, STEPS, sameSquare, sizeOf } from "../../../../shared/base/grid.ts";
import type { View } from "../../../../shared/game.ts";
import { hidesMap } from "../../../../shared/games/index.ts";
import { MOST_PANES, PANES, showsMap } from "../../../../shared/panes.ts";
import type { Pane } from "../../../../shared/presenting.ts";
import { isOver } from "../../../../shared/view.ts";
import { clamp } from "../../../board/geometry.ts";
import { useKeys } from "../../../browser/keys.ts";
import { ARROWS } from "../../../game/input.ts";
import { GAMES } from "../../../games/index.ts";
import type { RoundProps } from "../../class-session.ts";
import type { Order } from "../../commands.ts";
import { pointedSquare } from "../../panes/room.ts";
import { PANE_TITLES } from "../../panes/titles.ts";
import { Act, Opener, Switch } from "../parts/parts.tsx";

export interface Pointing {
  /** Spread it on the `GameStage`. */
  input: { pointer: Square | null; onPick(square: Square): void };
  stop(): void;
}

/** A tap points, and a second tap on the square stops. Shift and an arrow moves the pointer. */
export function usePointing({ session, view, round }: RoundProps, shown: View | null): Pointing {
  const pointer = pointedSquare(round);
  const point = (move: (from: Square | null) => Square | null): void =>
    session.commands.send((newest) => {
      const square = move(newest.round && pointedSquare(newest.round));
      return ["PATCH", "/round", { pointer: square && [square.row, square.col] }];
    });
  const stop = (): void => point(() => null);
  useKeys(({ key, shiftKey }, target) => {
    const direction = ARROWS[key];
    const { rows, cols } = sizeOf(shown?.board ?? []);
    const typing =
      target.matches("textarea, select") || (target instanceof HTMLInputElement && target.value !== "");
    // Some clickers send Escape, which must not take down a lesson's pointer.
    if (key === "Escape" && pointer && !view.lesson) stop();
    if (!direction || !shiftKey || typing || rows === 0) return false;
    point((from) => ({
      row: from ? clamp(from.row + STEPS[direction].row, 0, rows - 1) : 0,
      col: from ? clamp(from.col + STEPS[direction].col, 0, cols - 1) : 0,
    }));
    return true;
  });
  const onPick = (square: Square): void =>
    point((from) => (from && sameSquare(from, square) ? null : square));
  return { input: { pointer, onPick }, stop };
}

/** Goes under the host's board. */
export function Pointed({ view, pointing }: { view: View; pointing: Pointing }): VNode | null {
  const { pointer } = pointing.input;
  if (view.board.length === 0) return null;
  return (
    <div class="row host-pointer">
      {pointer ? (
        <button type="button" class="small" onClick={pointing.stop}>
          Stop pointing at <code>{`map[${pointer.row}][${pointer.col}]`}</code>
        </button>
      ) : (
        <p class="muted">Tap a square to point at it.</p>
      )}
    </div>
  );
}

/** A pane that is up comes down, unless it is the last. Another joins the first, in place of any second. */
function toggled(panes: readonly Pane[], pane: Pane): Pane[] {
  if (!panes.includes(pane)) return [...panes.slice(0, MOST_PANES - 1), pane];
  const others = panes.filter((each) => each !== pane);
  return others.length > 0 ? others : ["board"];
}

/** What the projector shows. */
export function Presenting({ session, round, now }: RoundProps & { now: View }): VNode {
  const { holding } = GAMES[round.kind];
  const toggle =
    (pane: Pane): Order =>
    (newest) => ["PATCH", "/round", { panes: toggled((newest.round ?? round).panes, pane) }];
  const offered = PANES.filter((pane) => !(hidesMap(round.kind) && showsMap(pane)) || round.mode === "demo");
  const secret = hidesMap(round.kind) && !isOver(now.state) && !round.panes.some(showsMap);
  return (
    <>
      <fieldset class="pane-choice">
        <legend>On the projector</legend>
        {offered.map((pane) =>
          secret && showsMap(pane) ? (
            <Opener key={pane} class="small" label={`${PANE_TITLES[pane]}…`} title="Give the map away?">
              {(close) => (
                <div class="stack">
                  <p>The {pane} holds all that this map hides. The projector and every phone will show it.</p>
                  <Act class="primary" run={() => session.commands.run(toggle(pane)).then(close)}>
                    Show the {pane} to the room
                  </Act>
                </div>
              )}
            </Opener>
          ) : (
            <button
              key={pane}
              type="button"
              class="small"
              aria-pressed={round.panes.includes(pane)}
              onClick={() => session.commands.send(toggle(pane))}
            >
              {PANE_TITLES[pane]}
            </button>
          ),
        )}
      </fieldset>
      {holding && round.mode === "demo" && (!isOver(now.state) || round.hold) && (
        <div class="row host-hold">
          <Switch on={round.hold} set={(hold) => session.call("PATCH", "/round", { hold })}>
            {holding}
          </Switch>
          {round.hold && round.showing !== null && (
            <Act class="small primary" run={() => session.call("PATCH", "/round", { showing: null })}>
              Go on
            </Act>
          )}
        </div>
      )}
    </>
  );
}
