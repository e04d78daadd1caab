import type { VNode } from "preact";
import type { Transition } from "../../../shared/game.ts";
import { type Arrow, CHART_WIDTH, type ChartLayout, type PlacedState } from "./chart-layout.ts";
import { isWithin } from "./ladders.ts";

function StateBox({ state, lit }: { state: PlacedState; lit: boolean }): VNode {
  const { id, x, y, width, height, parent } = state;
  const [left, top] = [x - width / 2, y - height / 2];
  return (
    <g class={parent ? "chart-parent" : "chart-state"} data-id={id} data-lit={lit}>
      {state.initial && <path class="chart-start" d={`M${left - 14} ${y}h.1`} />}
      {state.initial && <path class="chart-arrow" d={`M${left - 14} ${y}H${left}`} />}
      <rect x={left} y={top} width={width} height={height} rx="9" />
      {state.final && <rect x={left + 3} y={top + 3} width={width - 6} height={height - 6} rx="6" />}
      <text x={parent ? left + 10 : x} y={parent ? top + 12 : y}>
        {id.split(".").at(-1)}
      </text>
    </g>
  );
}

function ArrowLine({ arrow: { path, text }, lit }: { arrow: Arrow; lit: boolean }): VNode {
  return (
    <g class="chart-edge" data-lit={lit} data-numbered={/^\d/.test(text.lines[0] ?? "")}>
      <path d={path} marker-end={lit ? "url(#chart-head-lit)" : "url(#chart-head)"} />
      {text.lines.map((line, index) => (
        <text
          key={line}
          x={text.x}
          y={text.y + (index - (text.lines.length - 1) / 2) * 14}
          text-anchor={text.anchor}
        >
          {line}
        </text>
      ))}
    </g>
  );
}

interface DiagramProps {
  layout: ChartLayout;
  state: string;
  /** The transition that led to `state`. */
  step: Transition | undefined;
}

export function StateDiagram({ layout, state, step }: DiagramProps): VNode {
  return (
    <svg
      viewBox={`0 0 ${CHART_WIDTH} ${layout.height}`}
      role="img"
      aria-label={`Statechart, in state ${state}`}
    >
      {["chart-head", "chart-head-lit"].map((id) => (
        <marker
          key={id}
          id={id}
          viewBox="0 0 10 10"
          refX="9"
          refY="5"
          markerWidth="9"
          markerHeight="9"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0l10 5-10 5z" />
        </marker>
      ))}
      {layout.states.map((box) => (
        <StateBox key={box.id} state={box} lit={isWithin(state, box.id)} />
      ))}
      {layout.arrows.map((arrow) => (
        <ArrowLine
          key={arrow.path}
          arrow={arrow}
          lit={
            isWithin(step?.from, arrow.from) &&
            isWithin(step?.to, arrow.to) &&
            (arrow.from !== arrow.to || step?.from === step?.to)
          }
        />
      ))}
    </svg>
  );
}
