import "./statechart.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Statechart as Chart, Kind } from "../../../shared/game.ts";
import { clamp } from "../../board/geometry.ts";
import { api, throughOutages } from "../../net/api.ts";
import { offline } from "../../net/status.ts";
import { useRecentPast } from "../session/recent-past.ts";
import type { GameFeed } from "../session/session.ts";
import { CHART_WIDTH, type ChartLayout, layOutChart } from "./chart-layout.ts";
import { GuardLadders } from "./GuardLadders.tsx";
import { edgesOfTurn, LADDERS_HEIGHT, laddersInPlay } from "./ladders.ts";
import { StateDiagram } from "./StateDiagram.tsx";

/** How long each state stays lit at least, and how many steps the light may trail the game. */
const DWELL_MS = 450;
const MOST_BEHIND = 2;

const layouts = new Map<Kind, ChartLayout>();

/** For a page that has no server to ask. */
export function supplyChart(kind: Kind, chart: Chart): void {
  layouts.set(kind, layOutChart(chart));
}

function useLayout(kind: Kind | undefined): ChartLayout | undefined {
  const [, setLoaded] = useState<Kind>();
  const isOffline = offline.value;
  useEffect(() => {
    if (!kind || layouts.has(kind) || isOffline) return;
    throughOutages(() => api<Chart>("GET", `api/machines/${kind}`)).then(
      (chart) => {
        layouts.set(kind, layOutChart(chart));
        setLoaded(kind);
      },
      // After a refusal, it is asked for again at the next reconnection.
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
  const taken = edgesOfTurn(layout.edges, (each) => feed.history.transitionAt(each), seq);
  const sizes = {
    "--tall": (layout.height + LADDERS_HEIGHT) / CHART_WIDTH,
    "--rows": `${layout.height}fr ${LADDERS_HEIGHT}fr`,
  };
  return (
    <figure class="chart" style={sizes}>
      <div class="chart-box">
        <div class="chart-panes">
          <StateDiagram layout={layout} state={view?.state ?? "loading"} step={step} />
          <GuardLadders ladders={laddersInPlay(layout.ladders, step?.from, view?.state)} taken={taken} />
        </div>
      </div>
      <figcaption>
        <code>{step ? `${step.from} → ${step.to}` : view?.state}</code>
        {view?.outcome && <code class="badge">{view.outcome}</code>}
      </figcaption>
    </figure>
  );
}

/**
 * The game's machine, with the current state, the last transition and the guard that decided it lit.
 * As the child of a flex column it grows or shrinks to the height that is left.
 */
export function Statechart({ feed }: { feed: GameFeed }): VNode {
  const view = feed.shown.value;
  const layout = useLayout(view?.kind);
  if (!view || !layout) return <p class="muted">Loading the machine…</p>;
  return <PacedChart key={view.game} feed={feed} layout={layout} target={view.seq} />;
}
