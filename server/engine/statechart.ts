import type { AnyStateMachine, AnyStateNode } from "xstate";
import type { Statechart } from "../../shared/game.ts";

function descendants(node: AnyStateNode): AnyStateNode[] {
  return Object.values<AnyStateNode>(node.states).flatMap((child) => [child, ...descendants(child)]);
}

/** Walks the definition itself, because XState's own graph leaves out `always` edges. */
export function describeMachine(machine: AnyStateMachine): Statechart {
  const nodes = descendants(machine.root);
  return {
    states: nodes.map((node) => ({
      id: node.path.join("."),
      initial: node.parent?.initial.target[0] === node,
      final: node.type === "final",
    })),
    edges: nodes.flatMap((node) =>
      [...[...node.transitions.values()].flat(), ...(node.always ?? [])].map((edge) => ({
        from: node.path.join("."),
        to: (edge.target?.[0] ?? node).path.join("."),
        event: edge.eventType || null,
        label: edge.description ?? "",
      })),
    ),
  };
}
