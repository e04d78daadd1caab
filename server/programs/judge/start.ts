// Why a program cannot even open a map. One message then names the cause, in place of a failure for every check.

import type { Kind } from "../../../shared/game.ts";
import type { Mistake } from "../../engine/program-checks.ts";
import type { Fault } from "./faults.ts";
import { diagnoseMishap } from "./mishaps.ts";
import { checksOf } from "./reference.ts";
import { MAP_NAME, type Subject } from "./subject.ts";

export const START_MISTAKES = {
  fixedName: {
    name: "a fixed file name",
    advice: "The program opens one file whatever name it is given. Open the file that it is given.",
  },
  question: {
    name: "a question before the game",
    advice:
      "The program waits at a menu or another question before it prints the map. Give the checker each answer with --before, such as --before 1.",
  },
} satisfies Record<string, Mistake>;

const USUAL_NAMES = ["map", "input", "board", "data", "game", "test", "map1", "good1"];
const USUAL_ANSWERS = [["1"], ["y"], ["play"], ["1", "1"]];
const MOST_NAMES = 14;

/** Whether the program opens the first map rightly when it is started in that way. */
type Opens = (subject: Subject) => Promise<boolean>;

/** A harmless habit that the checker can go along with, if one explains the fault. */
export async function accommodated(subject: Subject, opens: Opens): Promise<Subject | undefined> {
  const { before } = subject.habits;
  for (const habits of [{ lastLineEnd: false }, { before: [...before, ""] }]) {
    const other = subject.with(habits);
    if (await opens(other)) return other;
  }
  return undefined;
}

async function fixedName(
  kind: Kind,
  subject: Subject,
  { step }: Fault,
  opens: Opens,
): Promise<string | undefined> {
  const mentioned = step.reply.text.match(/[\w-]+\.(?:txt|dat|map|in)\b/g) ?? [];
  const names = [...new Set([...mentioned, ...[...USUAL_NAMES, kind].map((name) => `${name}.txt`)])]
    .filter((name) => name !== MAP_NAME)
    .slice(0, MOST_NAMES);
  if (!(await opens(subject.with({ fileNames: names })))) return undefined;
  for (const name of names) if (await opens(subject.with({ fileNames: [name] }))) return name;
  return undefined;
}

/** Tries the ways in which beginners expect to be started. Undefined if none of them helps. */
export async function explainStart(
  kind: Kind,
  subject: Subject,
  fault: Fault,
  opens: Opens,
): Promise<Fault | undefined> {
  if (diagnoseMishap(fault.step)) return fault;
  const name = await fixedName(kind, subject, fault, opens);
  if (name) {
    const saw = `The program opens ${name} whatever it is given. It was given ${MAP_NAME}.`;
    return { ...fault, saw, mistake: START_MISTAKES.fixedName };
  }
  for (const [mistake, handover] of checksOf(kind).wrongHandovers(MAP_NAME, fault.game.shots))
    if (await opens(subject.with({ handover }))) return { ...fault, mistake };
  for (const answers of USUAL_ANSWERS) {
    if (await opens(subject.with({ before: [...subject.habits.before, ...answers] })))
      return { ...fault, mistake: START_MISTAKES.question };
  }
  return undefined;
}
