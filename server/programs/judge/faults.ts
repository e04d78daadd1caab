import { sizeOf } from "../../../shared/base/grid.ts";
import type { Kind } from "../../../shared/game.ts";
import { isOver } from "../../../shared/view.ts";
import { present } from "../../base/present.ts";
import type { Difference, Evidence, Game, Mistake, Reply, Step } from "../../engine/program-checks.ts";
import { diagnoseMishap, mishapOf, SYMPTOMS } from "./mishaps.ts";
import { checksOf, type Turn } from "./reference.ts";
import { compareWords } from "./vocabulary.ts";

/** The first point at which a program's game is not the machine's. */
export interface Fault extends Evidence, Difference {
  /** If no classic mistake fits, it only names the symptom. */
  mistake: Mistake;
}

export interface Judgement {
  game: Game;
  steps: Step[];
  fault: Fault | null;
  /** Every aspect that differed in the game and was not overlooked. */
  aspects: Set<string>;
  /** The aspects that were overlooked, and differed up to the fault. */
  overlooked: Set<string>;
}

function compareEnding({ step: { after, reply, input }, trial, game }: Evidence): Difference | null {
  if (isOver(after.state) === (reply.state === "ended")) return null;
  if (reply.state !== "ended") {
    return {
      symptom: "goes_on",
      saw: `The game is ${after.state} here ("${after.verdict}"), but the program asked for more input.`,
    };
  }
  // A program that has only its first part written stops here.
  if (trial && game.inputs.length === 0 && reply.status === 0) return null;
  const when =
    input === null
      ? "before it asked for an entry, although the map is a good one"
      : "while the game should go on";
  return { symptom: "ends_early", saw: `The program ended, with exit status ${reply.status}, ${when}.` };
}

/** How one step differs from the machine's, the gravest first. */
export function differencesAt(kind: Kind, evidence: Evidence): Difference[] {
  const checks = checksOf(kind);
  const fatal = mishapOf(evidence.step.reply) ?? compareEnding(evidence);
  if (!fatal) return [...checks.compare(evidence), ...compareWords(checks, evidence)];
  // The map of a game that goes on may show that an earlier mistake is why.
  return fatal.symptom === "goes_on" ? [fatal, ...checks.compare(evidence)] : [fatal];
}

export function faultOf(kind: Kind, evidence: Evidence, difference: Difference): Fault {
  const mistake =
    diagnoseMishap(evidence.step) ??
    checksOf(kind).diagnose(evidence, difference) ??
    SYMPTOMS[difference.symptom];
  return { ...evidence, ...difference, mistake };
}

export function stepOf(kind: Kind, turn: Turn, reply: Reply): Step {
  return { ...turn, reply, ...checksOf(kind).readBoards(reply.text, sizeOf(turn.after.board)) };
}

export function judge(
  kind: Kind,
  setting: Omit<Evidence, "steps" | "step">,
  turns: readonly Turn[],
  replies: readonly Reply[],
  overlooks: (aspect: string) => boolean = () => false,
): Judgement {
  const steps = replies
    .slice(0, turns.length)
    .map((reply, index) => stepOf(kind, present(turns[index]), reply));
  const judgement: Judgement = {
    game: setting.game,
    steps,
    fault: null,
    aspects: new Set(),
    overlooked: new Set(),
  };
  for (const step of steps) {
    const evidence = { ...setting, steps, step };
    for (const difference of differencesAt(kind, evidence)) {
      const { aspect } = difference;
      if (aspect !== undefined && overlooks(aspect)) {
        if (!judgement.fault || judgement.fault.step === step) judgement.overlooked.add(aspect);
        continue;
      }
      if (aspect !== undefined) judgement.aspects.add(aspect);
      judgement.fault ??= faultOf(kind, evidence, difference);
    }
  }
  return judgement;
}

/** How many entries a program took up to its fault. */
export function entriesUpTo({ steps, step }: Fault): number {
  return steps.indexOf(step);
}
