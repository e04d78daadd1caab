import type { Statechart, Transition } from "../../../shared/game.ts";

export type Edge = Statechart["edges"][number];

/** An edge in its place among those that leave its state. */
export interface Rung extends Edge {
  /** From 1, in the order tried. */
  number: number;
  /** Whether its state has a choice of edges, and so a ladder. */
  contested: boolean;
  /** Its label, and the height at which it lies beside the other ladders of its outermost state. */
  text: { y: number; lines: string[] };
}

export interface Ladder {
  state: string;
  /** The position of its heading. */
  y: number;
  /** From one rung to the next. */
  pitch: number;
  rungs: Rung[];
}

/** Ladders close up or spread out to fill this, so that the chart keeps its size as the game goes on. */
export const LADDERS_HEIGHT = 270;
const WIDEST_PITCH = 34;

export function topOf(id: string): string {
  return id.split(".", 1)[0] as string;
}

export function isWithin(state: string | undefined, id: string): boolean {
  return `${state}.`.startsWith(`${id}.`);
}

/** Every edge as a rung, in the chart's order, and a ladder for each state that has a choice. */
export function layOutLadders({ states, edges }: Statechart): { edges: Rung[]; ladders: Ladder[] } {
  const rungs = edges.map((edge): Rung => {
    const rivals = edges.filter(({ from }) => from === edge.from);
    const text = { y: 0, lines: [edge.label] };
    return { ...edge, number: rivals.indexOf(edge) + 1, contested: rivals.length > 1, text };
  });
  const ladders = states
    .map(({ id }) => ({ state: id, y: 0, pitch: 0, rungs: rungs.filter(({ from }) => from === id) }))
    .filter((ladder) => ladder.rungs.length > 1);
  for (const top of new Set(ladders.map(({ state }) => topOf(state)))) {
    const together = ladders.filter(({ state }) => topOf(state) === top);
    const rows = together.reduce((sum, ladder) => sum + 1 + ladder.rungs.length, 0);
    const pitch = Math.min(WIDEST_PITCH, LADDERS_HEIGHT / rows);
    let row = 0.5;
    for (const ladder of together) {
      ladder.pitch = pitch;
      ladder.y = pitch * row++;
      for (const rung of ladder.rungs) rung.text.y = pitch * row++;
    }
  }
  return { edges: rungs, ladders };
}

/**
 * Finds the edge that a transition took by its two states and its outcome, since no stored transition names its edge.
 */
export function edgeTaken<Each extends Edge>(edges: Each[], step: Transition): Each | undefined {
  return edges.find(
    ({ from, to, outcome = step.outcome }) =>
      isWithin(step.from, from) && isWithin(step.to, to) && outcome === step.outcome,
  );
}

/** The edges that led to `seq` since the last event, the latest first: a whole turn, if it has several steps. */
export function edgesOfTurn(
  edges: Rung[],
  stepAt: (seq: number) => Transition | undefined,
  seq: number,
): Rung[] {
  const step = stepAt(seq);
  const edge = step && edgeTaken(edges, step);
  if (!edge) return [];
  return edge.event === null ? [edge, ...edgesOfTurn(edges, stepAt, seq - 1)] : [edge];
}

/**
 * The guards to show: those of the state that decided last, or else of the current state, or else of the first state
 * that has a choice.
 */
export function laddersInPlay(
  ladders: Ladder[],
  decided: string | undefined,
  state: string | undefined,
): Ladder[] {
  const groups = [decided, state, ladders[0]?.state].map((id) =>
    ladders.filter((ladder) => isWithin(id, topOf(ladder.state))),
  );
  return groups.find((group) => group.length > 0) ?? [];
}
