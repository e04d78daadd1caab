import type { Statechart } from "../../../shared/game.ts";
import { type Ladder, layOutLadders, type Rung, topOf } from "./ladders.ts";

type State = Statechart["states"][number];

export const CHART_WIDTH = 440;
const NODE = { width: 98, height: 30 };
const MARGIN = 20;
/** Room inside a parent: for its name and an edge's label above the children, and another label below. */
const PADDING = { top: 27, bottom: 14, side: 26 };
const BAND_GAP = [28, 38];

export interface PlacedState extends State {
  parent: boolean;
  /** The position of its centre. */
  x: number;
  y: number;
  width: number;
  height: number;
}

/** All the edges from one state to another. Where they are rungs of a ladder, it bears their numbers. */
export interface Arrow {
  from: string;
  to: string;
  path: string;
  text: { x: number; y: number; anchor: "start" | "middle" | "end"; lines: string[] };
}

export interface ChartLayout {
  states: PlacedState[];
  arrows: Arrow[];
  edges: Rung[];
  ladders: Ladder[];
  /** The height of the diagram of states. */
  height: number;
}

/** The outermost states that `starts` lead to, themselves included, nearest first. */
function reachable({ edges }: Statechart, starts: string[]): string[] {
  const found = new Set(starts);
  for (const id of found) for (const edge of edges) if (topOf(edge.from) === id) found.add(topOf(edge.to));
  return [...found];
}

/** Three bands, top to bottom: what comes before the machine's loops, the loops, and what they lead to. */
function bandsOf(chart: Statechart): string[][] {
  const outer = chart.states.filter(({ id }) => !id.includes("."));
  const loops = [
    ...new Set(
      chart.edges.filter(({ from, to }) => topOf(from) === topOf(to)).map(({ from }) => topOf(from)),
    ),
  ];
  const after = reachable(chart, loops);
  const inOrder = reachable(
    chart,
    outer.filter(({ initial }) => initial).map(({ id }) => id),
  );
  const all = [...new Set([...inOrder, ...outer.map(({ id }) => id)])];
  return [all.filter((id) => !after.includes(id)), loops, after.filter((id) => !loops.includes(id))];
}

/** Centres for `count` states in a row, the outer ones `reach` from `middle`. */
function spread(count: number, middle: number, reach: number): number[] {
  return Array.from(
    { length: count },
    (_, index) => middle + (count > 1 ? reach * ((2 * index) / (count - 1) - 1) : 0),
  );
}

function placeStates(chart: Statechart): PlacedState[] {
  const placed: PlacedState[] = [];
  const fullReach = (CHART_WIDTH - NODE.width) / 2 - MARGIN;
  let top = 16;
  bandsOf(chart).forEach((band, depth) => {
    const childrenOf = (id: string): State[] => chart.states.filter((state) => state.id.startsWith(`${id}.`));
    const nested = band.some((id) => childrenOf(id).length > 0);
    const height = NODE.height + (nested ? PADDING.top + PADDING.bottom : 0);
    const reach = band.length > 2 ? fullReach : fullReach - PADDING.side;
    spread(band.length, CHART_WIDTH / 2, reach).forEach((x, index) => {
      const state = chart.states.find(({ id }) => id === band[index]) as State;
      const children = childrenOf(state.id);
      const parent = children.length > 0;
      const size = parent ? { width: (CHART_WIDTH - 2 * MARGIN) / band.length, height } : NODE;
      placed.push({ ...state, ...size, parent, x, y: top + height / 2 });
      spread(children.length, x, (size.width - NODE.width) / 2 - PADDING.side).forEach((childX, child) => {
        const y = top + PADDING.top + NODE.height / 2;
        placed.push({ ...(children[child] as State), ...NODE, parent: false, x: childX, y });
      });
    });
    top += height + (BAND_GAP[depth] ?? 0);
  });
  return placed;
}

function wrap(label: string, width: number): string[] {
  return label.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
}

function route(label: string, from: PlacedState, to: PlacedState, twoWay: boolean): Arrow {
  const ends = { from: from.id, to: to.id };
  const way = Math.sign(to.x - from.x);
  if (from === to) {
    const x = from.x + from.width / 2;
    const path = `M${x} ${from.y - 8}c38-22 38 38 1 16`;
    return { ...ends, path, text: { x: x + 36, y: from.y, anchor: "start", lines: wrap(label, 18) } };
  }
  if (from.y === to.y) {
    const y = from.y - (twoWay ? 6 * way : 0);
    const [start, end] = [from.x + (way * from.width) / 2, to.x - (way * to.width) / 2];
    const lines = wrap(label, Math.floor(Math.abs(end - start) / 7.5));
    return {
      ...ends,
      path: `M${start} ${y}H${end}`,
      text: { x: (start + end) / 2, y: y - (2 + 8 * lines.length) * way, anchor: "middle", lines },
    };
  }
  const down = Math.sign(to.y - from.y);
  const [x1, y1] = [from.x + way * 26, from.y + (down * from.height) / 2];
  const [x2, y2] = [to.x - way * 26, to.y - (down * to.height) / 2];
  const path = `M${x1} ${y1}C${x1} ${y2 - down * 8} ${x2} ${y1 + down * 8} ${x2} ${y2}`;
  const x = (x1 + x2) / 2;
  // Labels go on the outer side of their edge; one that crosses the middle has its label beneath.
  const side = Math.sign(x - CHART_WIDTH / 2);
  const text: Arrow["text"] =
    way !== 0 && side === 0
      ? { x: x - way * 14, y: y2 - 4, anchor: "middle", lines: wrap(label, 15) }
      : {
          x: (way ? x2 : x) + (side || 1) * 9,
          y: y2 - 14,
          anchor: side < 0 ? "end" : "start",
          lines: wrap(label, 12),
        };
  return { ...ends, path, text };
}

/** As in "1–5, 8, 9". */
function numbersOf(rungs: Rung[]): string {
  const runs: number[][] = [];
  for (const { number } of rungs) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(", "))).join(", ");
}

export function layOutChart(chart: Statechart): ChartLayout {
  const states = placeStates(chart);
  const { edges, ladders } = layOutLadders(chart);
  const between = (a: State, b: State): Rung[] =>
    edges.filter(({ from, to }) => from === a.id && to === b.id);
  const arrows = states.flatMap((from) =>
    states.flatMap((to) => {
      const rungs = between(from, to);
      const [first] = rungs;
      if (!first) return [];
      return route(first.contested ? numbersOf(rungs) : first.label, from, to, between(to, from).length > 0);
    }),
  );
  return {
    states,
    arrows,
    edges,
    ladders,
    height: Math.max(...states.map(({ y, height }) => y + height / 2)) + 4,
  };
}
