import type { HostAction } from "../../../shared/classroom.ts";
import { Refusal } from "../../base/errors.ts";
import type { ClassSnapshot } from "./machine.ts";

type Guard = (snapshot: ClassSnapshot) => boolean;

const showsProgram: Guard = (now) => now.hasTag("demo") && now.context.round?.program === true;

/** For each of a host's actions, when the class takes it, and what is said otherwise. */
const ACTIONS: Record<HostAction, { when: Guard; otherwise: string }> = {
  ask: {
    when: (now) => now.hasTag("demo") && !showsProgram(now),
    otherwise: "Only a running demo has predictions, and a program's game has none.",
  },
  choose: {
    when: (now) => !now.hasTag("studentsPlay") && !showsProgram(now),
    otherwise: "A question can be asked in a demo or between rounds. End this round first.",
  },
  tally: {
    when: (now) => now.hasTag("questionOpen") && !now.hasTag("answersClosed"),
    otherwise: "Only a question's answers can be closed.",
  },
  again: {
    when: (now) => now.hasTag("answersClosed"),
    otherwise: "Only a question whose answers are closed can be asked again.",
  },
  reveal: { when: (now) => now.hasTag("questionOpen"), otherwise: "No question is open." },
  closeTurn: { when: (now) => now.hasTag("turnOpen"), otherwise: "No turn is open." },
  withdraw: {
    when: (now) => now.hasTag("questionOpen") || now.hasTag("turnOpen"),
    otherwise: "Nothing is open to withdraw.",
  },
  endRound: { when: (now) => now.hasTag("roundRunning"), otherwise: "No round is running." },
};

export function allows(snapshot: ClassSnapshot, action: HostAction): boolean {
  return ACTIONS[action].when(snapshot);
}

export function checkAllowed(snapshot: ClassSnapshot, action: HostAction): void {
  if (!allows(snapshot, action)) throw new Refusal("not_playing", ACTIONS[action].otherwise);
}

/** For the host's buttons. While the room looks back, the present game and its ballot are out of sight. */
export function offeredActions(snapshot: ClassSnapshot): HostAction[] {
  const inSight = snapshot.hasTag("lookingBack")
    ? ["choose" as const]
    : (Object.keys(ACTIONS) as HostAction[]);
  return inSight.filter((action) => allows(snapshot, action));
}
