import "./coach.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { View } from "../../shared/game.ts";
import { awaitsEntry, phaseOf } from "../../shared/view.ts";
import type { Debrief, Hint } from "../../shared/workshop.ts";
import { useAction } from "../components/action.ts";
import { api } from "../net/api.ts";
import { type Advice, adviceFromDebrief, adviceFromHint, type Drawing } from "./advice.ts";
import { useAnswer } from "./answer.ts";

export interface CoachProps {
  view: View;
  token: string;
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

function Hints({ view, token, onDraw }: CoachProps): VNode {
  const [on, setOn] = useState(false);
  const { value, error } = useAnswer(on && awaitsEntry(view.state) ? `${view.seq}` : null, () =>
    api<Hint>("GET", `api/games/${view.game}/hint`, { token }),
  );
  // A heat map that is one shot old is still nearly right, and keeping it spares the board a flicker.
  const grace = view.kind === "battleship" ? 1 : 0;
  const hint = on && value && [0, grace].includes(view.seq - value.seq) ? value : null;
  const advice = useMemo(() => hint && adviceFromHint(hint, view), [hint]);
  useDrawing(advice, onDraw);
  return (
    <div class="coach">
      <Toggle on={on} set={setOn} label={view.kind === "battleship" ? "Heat map" : "Hint"} />
      <p role="status">{error ?? advice?.text}</p>
    </div>
  );
}

function LastChance({ view, token, onDraw, onBranch }: CoachProps): VNode {
  const [on, setOn] = useState(false);
  const branching = useAction();
  const { value, error } = useAnswer(on ? view.game : null, () =>
    api<Debrief>("GET", `api/games/${view.game}/debrief`, { token }),
  );
  const debrief = on ? value : null;
  const advice = useMemo(() => debrief && adviceFromDebrief(debrief), [debrief]);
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

/** A hint or a heat map during play, and after a loss at Pirates the last turn that had an escape. */
export default function Coach(props: CoachProps): VNode | null {
  const { game, kind, state } = props.view;
  if (phaseOf(state) === "playing") return <Hints key={game} {...props} />;
  return kind === "pirates" && state === "lost" ? <LastChance key={game} {...props} /> : null;
}
