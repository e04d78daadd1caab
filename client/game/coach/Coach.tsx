import "./coach.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { View } from "../../../shared/game.ts";
import type { Hint } from "../../../shared/games/index.ts";
import { awaitsEntry, phaseOf } from "../../../shared/view.ts";
import type { Debrief } from "../../../shared/workshop.ts";
import { useAction } from "../../components/action.ts";
import type { Advice, Drawing, Hints } from "../../game-module/module.ts";
import { GAMES } from "../../games/index.ts";
import { api } from "../../net/api.ts";
import { useRequest } from "../../net/request.ts";

export interface CoachProps {
  view: View;
  token: string;
  /** How many of the player's entries the server has not answered. The view does not show them yet. */
  waiting?: number;
  /** Hears what the stage should draw; null for nothing. */
  onDraw: (drawing: Drawing | null) => void;
  /** Given this, a debrief offers to play on from the last chance. */
  onBranch?: (seq: number) => Promise<unknown>;
}

function useDrawing(advice: Advice | null, onDraw: CoachProps["onDraw"]): void {
  useLayoutEffect(() => {
    onDraw(advice?.drawing ?? null);
    return () => onDraw(null);
  }, [advice]);
}

function Toggle({ on, set, label }: { on: boolean; set: (on: boolean) => void; label: string }): VNode {
  return (
    <button type="button" class="small" aria-pressed={on} onClick={() => set(!on)}>
      {label}
    </button>
  );
}

function HintToggle({ view, token, onDraw, hints, waiting = 0 }: CoachProps & { hints: Hints<Hint> }): VNode {
  const [on, setOn] = useState(false);
  const { value, error } = useRequest(on && awaitsEntry(view) && !waiting ? `${view.seq}` : null, () =>
    api<Hint>("GET", `api/games/${view.game}/hint`, { token }),
  );
  const current = value && view.seq >= value.seq && view.seq + waiting - value.seq <= hints.keptFor;
  const hint = on && current ? value : null;
  const advice = useMemo(() => hint && hints.advice(hint, view), [hint]);
  useDrawing(advice, onDraw);
  return (
    <div class="coach">
      <Toggle on={on} set={setOn} label={hints.label} />
      <p role="status">{error ?? advice?.text}</p>
    </div>
  );
}

function LastChance({
  view,
  token,
  onDraw,
  onBranch,
  explain,
}: CoachProps & { explain: (debrief: Debrief) => Advice }): VNode {
  const [on, setOn] = useState(false);
  const branching = useAction();
  const { value, error } = useRequest(on ? view.game : null, () =>
    api<Debrief>("GET", `api/games/${view.game}/debrief`, { token }),
  );
  const debrief = on ? value : null;
  const advice = useMemo(() => debrief && explain(debrief), [debrief]);
  useDrawing(advice, onDraw);
  const seq = debrief?.lastChance?.seq;
  return (
    <div class="coach">
      <Toggle on={on} set={setOn} label="Where was it lost?" />
      <p role="status">{branching.error?.message ?? error ?? advice?.text ?? (on && "Searching…")}</p>
      {onBranch && seq !== undefined && (
        <button type="button" class="small" onClick={() => branching.run(() => onBranch(seq))}>
          Play on from there
        </button>
      )}
    </div>
  );
}

/** Hints during play, and after a loss the last turn from which the game could be won. */
export default function Coach(props: CoachProps): VNode | null {
  const { game, kind, state } = props.view;
  const { hints, debrief } = GAMES[kind];
  if (hints && phaseOf(state) === "playing") return <HintToggle key={game} {...props} hints={hints} />;
  return debrief && state === "lost" ? <LastChance key={game} {...props} explain={debrief} /> : null;
}
