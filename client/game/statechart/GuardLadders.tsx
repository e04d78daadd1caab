import "./ladders.css";
import type { VNode } from "preact";
import { CHART_WIDTH } from "./chart-layout.ts";
import { LADDERS_HEIGHT, type Ladder, type Rung } from "./ladders.ts";

/** Where each part of a rung lies across the chart. */
const X = { number: 18, label: 37, answer: 284, arrow: 292, target: 332 };
const LARGEST_TEXT = 19;

type Fate = "untried" | "passed" | "taken";

function fateOf({ number }: Rung, taken: Rung | undefined): Fate {
  if (!taken || number > taken.number) return "untried";
  return number < taken.number ? "passed" : "taken";
}

function RungRow({ rung, pitch, fate }: { rung: Rung; pitch: number; fate: Fate }): VNode {
  const { number, guard, to, text } = rung;
  const half = pitch / 2 - 1;
  const answer = guard ? { untried: "", passed: "no", taken: "yes" }[fate] : "else";
  return (
    <g class="chart-rung" data-fate={fate} data-guard={guard} transform={`translate(0 ${text.y})`}>
      <rect
        x={X.number - half}
        y={-half}
        width={CHART_WIDTH - X.number + half - 2}
        height={2 * half}
        rx={half}
      />
      <circle cx={X.number} r={half} />
      <text class="chart-number" x={X.number}>
        {number}
      </text>
      <text class="chart-guard" x={X.label}>{`${text.lines.join(" ")}${guard ? "?" : ""}`}</text>
      <text class="chart-answer" x={X.answer}>
        {answer}
      </text>
      <path d={`M${X.arrow} 0H${X.target - 7}m-6-5l6 5-6 5`} />
      <text x={X.target}>{to.split(".").at(-1)}</text>
    </g>
  );
}

function LadderRows({ ladder, taken }: { ladder: Ladder; taken: Rung | undefined }): VNode {
  const { state, y, pitch, rungs } = ladder;
  return (
    <g class="chart-ladder" data-id={state} font-size={Math.min(LARGEST_TEXT, pitch * 0.88)}>
      <text class="chart-heading" x="6" y={y}>
        <tspan>{state.split(".").at(-1)}</tspan> asks, in order:
      </text>
      {rungs.map((rung) => (
        <RungRow key={rung.number} rung={rung} pitch={pitch} fate={fateOf(rung, taken)} />
      ))}
    </g>
  );
}

function describe({ state, rungs }: Ladder, taken: Rung | undefined): string {
  const order = rungs.map(({ number, label, to }) => `${number}, ${label}, to ${to}`).join("; ");
  return `Guards of ${state}: ${order}.${taken ? ` Number ${taken.number} decided.` : ""}`;
}

/** Guards in the order tried. Those above the one `taken` said no, and those below it were never asked. */
export function GuardLadders({ ladders, taken }: { ladders: Ladder[]; taken: Rung[] }): VNode | null {
  if (ladders.length === 0) return null;
  const takenIn = ({ state }: Ladder): Rung | undefined => taken.find(({ from }) => from === state);
  return (
    <svg
      viewBox={`0 0 ${CHART_WIDTH} ${LADDERS_HEIGHT}`}
      role="img"
      aria-label={ladders.map((ladder) => describe(ladder, takenIn(ladder))).join(" ")}
    >
      {ladders.map((ladder) => (
        <LadderRows key={ladder.state} ladder={ladder} taken={takenIn(ladder)} />
      ))}
    </svg>
  );
}
