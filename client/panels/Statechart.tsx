import "./statechart.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Statechart as Chart, Kind } from "../../shared/game.ts";
import { clamp } from "../board/geometry.ts";
import type { GameFeed } from "../game/session.ts";
import { api } from "../net/api.ts";
import { offline } from "../net/status.ts";
import {
  CHART_WIDTH,
  type ChartLayout,
  layOutChart,
  type PlacedEdge,
  type PlacedState,
} from "./chart-layout.ts";
import { useRecentPast } from "./recent-past.ts";

/** How long each state stays lit at least, and how many steps the light may trail the game. */
const DWELL_MS = 450;
const MOST_BEHIND = 2;

const layouts = new Map<Kind, ChartLayout>();

function useLayout(kind: Kind | undefined): ChartLayout | undefined {
  const [, setLoaded] = useState<Kind>();
  const isOffline = offline.value;
  useEffect(() => {
    if (!kind || layouts.has(kind) || isOffline) return;
    api<Chart>("GET", `api/machines/${kind}`).then(
      (chart) => {
        layouts.set(kind, layOutChart(chart));
        setLoaded(kind);
      },
      // It is asked for again when the connection is back.
      () => {},
    );
  }, [kind, isOffline]);
  return kind && layouts.get(kind);
}

/** Follows `target` a step at a time. A game that has only just begun is shown from its start. */
function usePacedSeq({ live, history }: GameFeed, target: number): number {
  const isNew = target <= MOST_BEHIND;
  const [reached, setReached] = useState(isNew ? 0 : target);
  const since = useRef(performance.now());
  const earliest = isNew ? 0 : Math.max(target - MOST_BEHIND, history.first);
  const seq = live ? clamp(reached, earliest, target) : target;
  useEffect(() => {
    if (seq === target) return setReached(seq);
    const wait = since.current + DWELL_MS - performance.now();
    const timer = setTimeout(() => {
      since.current = performance.now();
      setReached(seq + 1);
    }, wait);
    return () => clearTimeout(timer);
  }, [seq, target]);
  return seq;
}

function isWithin(state: string | undefined, id: string): boolean {
  return `${state}.`.startsWith(`${id}.`);
}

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

function Arrow({ edge: { path, text }, lit }: { edge: PlacedEdge; lit: boolean }): VNode {
  return (
    <g class="chart-edge" data-lit={lit}>
      <path d={path} marker-end={lit ? "url(#chart-head-lit)" : "url(#chart-head)"} />
      {text.lines.map((line, index) => (
        <text
          key={line}
          x={text.x}
          y={text.y + (index - (text.lines.length - 1) / 2) * 13}
          text-anchor={text.anchor}
        >
          {line}
        </text>
      ))}
    </g>
  );
}

function PacedChart({
  feed,
  layout,
  target,
}: {
  feed: GameFeed;
  layout: ChartLayout;
  target: number;
}): VNode {
  useRecentPast(feed);
  const seq = usePacedSeq(feed, target);
  const view = feed.history.viewAt(seq);
  const step = feed.history.transitionAt(seq);
  return (
    <figure class="chart">
      <svg
        viewBox={`0 0 ${CHART_WIDTH} ${layout.height}`}
        role="img"
        aria-label={`Statechart, in state ${view?.state ?? "loading"}`}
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
        {layout.states.map((state) => (
          <StateBox key={state.id} state={state} lit={isWithin(view?.state, state.id)} />
        ))}
        {layout.edges.map((edge) => (
          <Arrow
            key={edge.path}
            edge={edge}
            lit={
              isWithin(step?.from, edge.from) &&
              isWithin(step?.to, edge.to) &&
              (edge.from !== edge.to || step?.from === step?.to)
            }
          />
        ))}
      </svg>
      <figcaption>
        <code>{step ? `${step.from} → ${step.to}` : view?.state}</code>
        {view?.outcome && <code class="badge">{view.outcome}</code>}
      </figcaption>
    </figure>
  );
}

/** The game's machine, with the current state and the last transition lit. */
export function Statechart({ feed }: { feed: GameFeed }): VNode {
  const view = feed.shown.value;
  const layout = useLayout(view?.kind);
  if (!view || !layout) return <p class="muted">Loading the machine…</p>;
  return <PacedChart key={view.game} feed={feed} layout={layout} target={view.seq} />;
}
