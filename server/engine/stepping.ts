// What every step of a machine needs, made once, because making it costs XState as much as the step.
import {
  type AnyActorLogic,
  type AnyActorScope,
  createActor,
  pathToStateValue,
  type StateValue,
} from "xstate";

const scopes = new WeakMap<AnyActorLogic, AnyActorScope>();
const restingStates = new WeakMap<AnyActorLogic, Map<string, unknown>>();

function nothing(): void {}

/** A scope with no effects. These machines have no children or timers, so one serves every copy of each. */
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

/** The machine's snapshot in a state such as `playing.captain`, for its user to copy with a context. */
export function restingIn<Snapshot>(
  machine: AnyActorLogic & { resolveState(config: { value: StateValue; context: never }): Snapshot },
  state: string,
): Snapshot {
  const known = restingStates.get(machine) ?? new Map<string, unknown>();
  if (!known.has(state)) {
    const value = pathToStateValue(state.split("."));
    restingStates.set(machine, known.set(state, machine.resolveState({ value, context: {} as never })));
  }
  return known.get(state) as Snapshot;
}
