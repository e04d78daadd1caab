import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf } from "../../../shared/base/words.ts";
import type { ProgramPage, ProgramStep } from "../../../shared/program.ts";
import { api } from "../../net/api.ts";
import { jittered } from "../../net/reach.ts";
import type { GameSession } from "../session/session.ts";

const RETRY_MS = 2000;

/** What a game's program printed. A step is stored with its transitions, so it is there to fetch once they arrive. */
export class ProgramSteps {
  readonly all = signal<readonly ProgramStep[]>([]);
  readonly error = signal<string | null>(null);
  private readonly id: string;
  private fetching = false;
  private wanted = 0;

  constructor(id: string) {
    this.id = id;
  }

  /** Fetches the steps up to the game's newest `seq`. */
  async reach(seq: number): Promise<void> {
    this.wanted = seq;
    if (this.fetching) return;
    this.fetching = true;
    try {
      for (let known = this.lastSeq(); known < this.wanted; known = this.lastSeq()) {
        const { steps } = await api<ProgramPage>("GET", `api/games/${this.id}/program?since=${known}`);
        if (steps.length === 0) break;
        this.all.value = [...this.all.peek(), ...steps];
      }
      this.error.value = null;
    } catch (error) {
      this.error.value = messageOf(error);
    }
    this.fetching = false;
  }

  private lastSeq(): number {
    return this.all.peek().at(-1)?.seq ?? 0;
  }
}

const stepsBySession = new WeakMap<GameSession, ProgramSteps>();

/** All the components of one session share its steps. */
export function useProgramSteps(session: GameSession): ProgramSteps {
  const steps = stepsBySession.get(session) ?? new ProgramSteps(session.id);
  stepsBySession.set(session, steps);
  const seq = session.view.value?.seq ?? 0;
  const failing = steps.error.value !== null;
  useEffect(() => {
    void steps.reach(seq);
    const timer = failing ? setInterval(() => steps.reach(seq), jittered(RETRY_MS)) : undefined;
    return () => clearInterval(timer);
  }, [steps, seq, failing]);
  return steps;
}

export function firstDifference(steps: readonly ProgramStep[]): ProgramStep | undefined {
  return steps.find(({ difference, differs }) => difference !== undefined || differs.length > 0);
}

export function stepsUpTo(steps: readonly ProgramStep[], seq: number): readonly ProgramStep[] {
  return steps.slice(0, steps.findLastIndex((step) => step.seq <= seq) + 1);
}
