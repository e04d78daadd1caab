import "./program.css";
import type { VNode } from "preact";
import type { View } from "../../../shared/game.ts";
import { Console } from "../panels/ConsolePane.tsx";
import type { GameSession } from "../session/session.ts";
import { firstDifference, stepsUpTo, useProgramSteps } from "./steps.ts";

const MOST_SHOWN = 40;

/** The program's own output up to the moment shown, with each entry where it was typed. */
export default function ProgramConsole({ session, view }: { session: GameSession; view: View }): VNode {
  const steps = stepsUpTo(useProgramSteps(session).all.value, view.seq);
  const first = firstDifference(steps);
  // Its rows may be spaced and numbered, so they are as long as the program makes them.
  const { text = "" } = steps.find(({ board }) => board !== null) ?? {};
  const lengths = text.split("\n").map((line) => line.trimEnd().length);
  const usual = lengths.sort((a, b) => a - b)[lengths.length >> 1] ?? 0;
  return (
    <Console columns={usual}>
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
