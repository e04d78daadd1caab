import type { EventObject, MachineContext, StateNode, TransitionDefinition } from "xstate";
import type { Statechart } from "../../shared/game.ts";

/** The lifecycle's actions whose parameter is the outcome. */
const REPORTING = ["report", "refuse"];

/** Every state inside `node`, parents first. */
export function statesOf<Context extends MachineContext, Event extends EventObject>(
  node: StateNode<Context, Event>,
): StateNode<Context, Event>[] {
  return Object.values(node.states).flatMap((child) => [child, ...statesOf<Context, Event>(child)]);
}

/** A guard or an action as a machine refers to it: by name, or by name with a parameter. */
function reference(used: unknown): { type?: string; params?: unknown } {
  return typeof used === "string" ? { type: used } : typeof used === "object" && used ? used : {};
}

function describeEdge<Context extends MachineContext, Event extends EventObject>(
  edge: TransitionDefinition<Context, Event>,
): Statechart["edges"][number] {
  const guard = reference(edge.guard).type;
  const outcome = edge.actions.map(reference).find(({ type = "" }) => REPORTING.includes(type))?.params;
  return {
    from: edge.source.path.join("."),
    to: (edge.target?.[0] ?? edge.source).path.join("."),
    event: edge.eventType || null,
    label: edge.description ?? "",
    ...(guard && { guard }),
    ...(typeof outcome === "string" && { outcome }),
  };
}

/** Walks the definition itself, because XState's own graph leaves out `always` edges. */
export function describeMachine<Context extends MachineContext, Event extends EventObject>(
  root: StateNode<Context, Event>,
): Statechart {
  const nodes = statesOf(root);
  return {
    states: nodes.map((node) => ({
      id: node.path.join("."),
      initial: node.parent?.initial.target[0] === node,
      final: node.type === "final",
    })),
    edges: nodes.flatMap((node) =>
      [...[...node.transitions.values()].flat(), ...(node.always ?? [])].map(describeEdge),
    ),
  };
}
