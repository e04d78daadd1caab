import { type AnyActorLogic, type AnyActorScope, createActor } from "xstate";

const scopes = new WeakMap<AnyActorLogic, AnyActorScope>();

function nothing(): void {}

/**
 * What XState needs beside a machine in order to step it, with no effects. Its own `getMicrosteps` builds an actor
 * for this at every call, which costs as much as the step; a game has no children or timers, so one serves all.
 */
export function inertScope(machine: AnyActorLogic): AnyActorScope {
  let scope = scopes.get(machine);
  if (!scope) {
    const self = createActor(machine);
    const effects = {
      logger: nothing,
      defer: nothing,
      emit: nothing,
      stopChild: nothing,
      actionExecutor: nothing,
    };
    scope = { self, system: self.system, id: "", sessionId: "", ...effects };
    scopes.set(machine, scope);
  }
  return scope;
}
