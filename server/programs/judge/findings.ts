import type { Known, Plan, Saying, Trial } from "../../engine/program-checks.ts";
import type { Check } from "./results.ts";

type Failed = Extract<Check, { result: "failed" }>;

/** What the checks have found so far, so that a fault is reported once and costs only its own checks. */
export class Findings implements Known {
  readonly passed = new Set<string>();
  readonly vocabulary = new Map<string, Saying>();
  /** For each aspect of the game that is wrong, the check that said so. */
  readonly faultyAspects = new Map<string, string>();
  /** The mistakes that the assignment or the scheme allows. */
  readonly excused = new Set<string>();
  readonly #plans: readonly Plan[];
  /** For each check that earned nothing, the failed one that is to blame. */
  readonly #blame = new Map<string, string>();
  readonly #failed: Failed[] = [];
  /** For each mistake, the check that reported it. */
  readonly #reported = new Map<string, string>();

  /** `plans` are those of every part, whichever is being judged. */
  constructor(plans: readonly Plan[]) {
    this.#plans = plans;
  }

  note(check: Check): void {
    const { name } = check;
    if (check.result === "skipped") this.#blame.set(name, check.because);
    if (check.result !== "failed") return;
    this.#failed.push(check);
    this.#blame.set(name, check.sameAs ?? name);
    if (!check.sameAs) this.#reported.set(check.failure.mistake.name, name);
  }

  get mistakes(): ReadonlySet<string> {
    return new Set(this.#reported.keys());
  }

  /** The first of these checks that failed. */
  failureAmong(names: readonly string[] = []): Failed | undefined {
    return this.#failed.find(({ name }) => names.includes(name));
  }

  reporterOf(mistake: string): string | undefined {
    return this.#reported.get(mistake);
  }

  /** The failed check that is to blame, if none of these earned its points. */
  blameFor(names: readonly string[] = []): string | undefined {
    return names.every((name) => this.#blame.has(name)) ? this.#blame.get(names[0] ?? "") : undefined;
  }

  overlooks(trial: Trial, aspect: string): boolean {
    if (trial.about?.includes(aspect)) return false;
    const later = this.#plans.slice(this.#plans.findIndex(({ name }) => name === trial.name) + 1);
    return (
      this.faultyAspects.has(aspect) ||
      later.some((plan) => plan.type === "games" && plan.about?.includes(aspect))
    );
  }
}
