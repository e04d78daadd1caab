import "./program.css";
import type { VNode } from "preact";
import type { View } from "../../../shared/game.ts";
import { Console } from "../panels/ConsolePane.tsx";
import type { GameSession } from "../session/session.ts";
import { firstDifference, stepsUpTo, useProgramSteps } from "./steps.ts";

const MOST_SHOWN = 40;

/** A board's rows may be spaced and numbered, so their length is taken to be the commonest in the text. */
function rowLength(text: string): number {
  const counts = new Map<number, number>();
  for (const line of text.split("\n").filter(Boolean))
    counts.set(line.length, (counts.get(line.length) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

/** The program's own output up to the moment shown, with each entry where it was typed. */
export default function ProgramConsole({ session, view }: { session: GameSession; view: View }): VNode {
  const steps = stepsUpTo(useProgramSteps(session).all.value, view.seq);
  const first = firstDifference(steps);
  return (
    <Console columns={rowLength(steps.find(({ board }) => board !== null)?.text ?? "")}>
      {steps.length > MOST_SHOWN && <p>Go back on the timeline for earlier lines.</p>}
      {steps.slice(-MOST_SHOWN).map((step) => (
        <pre key={step.seq} class={step === first ? "differing" : undefined}>
          {step.input !== undefined && <b>{`${step.input}\n`}</b>}
          {step.text}
        </pre>
      ))}
    </Console>
  );
}
