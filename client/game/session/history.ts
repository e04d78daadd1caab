import { signal } from "@preact/signals";
import type { Transition, View } from "../../../shared/game.ts";
import type { TransitionPage } from "../../../shared/http.ts";
import { applyTransition, initialView } from "../../../shared/view.ts";

/** A view is kept every so many transitions, so that any moment is a short fold away. */
const CHECKPOINT_EVERY = 64;

/** What the page knows of one game: everything since its snapshot, and on request all that came before. */
export class ViewHistory {
  /** Rises whenever the past changes, as opposed to growing at its end. */
  readonly revision = signal(0);
  latest: View | null = null;
  private checkpoints: View[] = [];
  private transitions: Transition[] = [];
  private loading: Promise<void> | null = null;
  private readonly fetchPage: (since: number) => Promise<TransitionPage>;

  constructor(fetchPage: (since: number) => Promise<TransitionPage>) {
    this.fetchPage = fetchPage;
  }

  /** The earliest `seq` whose view is known. */
  get first(): number {
    return this.checkpoints[0]?.seq ?? 0;
  }

  reset(view: View, transitions: Transition[] = []): void {
    this.checkpoints = [view];
    this.transitions = [];
    this.latest = view;
    for (const transition of transitions) this.append(transition);
    this.revision.value++;
  }

  /** False if the transition does not follow the latest view. */
  append(transition: Transition): boolean {
    if (this.latest?.seq !== transition.seq - 1) return false;
    this.latest = applyTransition(this.latest, transition);
    if (this.transitions.push(transition) % CHECKPOINT_EVERY === 0) this.checkpoints.push(this.latest);
    return true;
  }

  transitionAt(seq: number): Transition | undefined {
    return this.transitions[seq - this.first - 1];
  }

  viewAt(seq: number): View | undefined {
    const count = seq - this.first;
    const index = Math.floor(count / CHECKPOINT_EVERY);
    const checkpoint = this.checkpoints[index];
    if (!checkpoint || count > this.transitions.length) return undefined;
    return this.transitions.slice(index * CHECKPOINT_EVERY, count).reduce(applyTransition, checkpoint);
  }

  /** Fetches whatever came before the snapshot. */
  loadPast(): Promise<void> {
    this.loading ??= this.fetchPast().finally(() => {
      this.loading = null;
    });
    return this.loading;
  }

  private async fetchPast(): Promise<void> {
    let snapshot = this.checkpoints[0];
    let past: Transition[] = [];
    while (snapshot && past.length < snapshot.seq) {
      const page = await this.fetchPage(past.length);
      if (snapshot !== this.checkpoints[0]) {
        snapshot = this.checkpoints[0];
        past = [];
      } else if (page.transitions.length === 0) {
        throw new Error("The server no longer has this part of the game.");
      } else {
        past.push(...page.transitions);
      }
    }
    if (!snapshot || snapshot.seq === 0) return;
    const start = initialView(snapshot.game, snapshot.kind, past[0]?.time ?? snapshot.time);
    this.reset(start, [...past.slice(0, snapshot.seq), ...this.transitions]);
  }
}
