import type { StateValue } from "xstate";

/** `{ playing: "enemies" }` as `playing.enemies`. */
export function statePath(value: StateValue): string {
  if (typeof value === "string") return value;
  const [parent, child] = Object.entries(value)[0] ?? [];
  return `${parent}.${statePath(child ?? "")}`;
}
