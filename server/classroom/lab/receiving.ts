// A result comes from a student's own machine, so every name in it is checked against Crowsnest's own.

import { sizeOf } from "../../../shared/base/grid.ts";
import type { Kind } from "../../../shared/game.ts";
import { FACTS } from "../../../shared/games/index.ts";
import type { LabReport, LabSetting, SentExample } from "../../../shared/lab.ts";
import { COURSE_MAPS, SENDING } from "../../../shared/lab-limits.ts";
import { Refusal } from "../../base/errors.ts";
import { derivedToken } from "../../base/secrets.ts";
import { mistakesOf } from "../../programs/judge/catalogue.ts";
import { plansIn } from "../../programs/judge/examination.ts";
import { checksOf } from "../../programs/judge/reference.ts";
import { scoreOf } from "../../programs/report/score.ts";
import type { ClassDraft } from "../core/draft.ts";
import { type ClassContext, nextRoundNumber, runningRound } from "../core/state/context.ts";
import { type JudgedRun, type Lab, MARKED } from "../core/state/lab.ts";
import type { Round } from "../core/state/round.ts";
import type { Student } from "../core/state/student.ts";
import { labPlan } from "../rounds/round-plan.ts";
import { startRound } from "../rounds/rounds.ts";

const SECRET_LENGTH = 16;
const SQUARE = /^-?\d{1,3} -?\d{1,3}$/;

/** It names the seat, and can do nothing but send. It changes when the seat is handed over. */
export function sendingKey({ secret }: ClassContext, { id, tokenHash }: Student): string {
  return `${id}.${derivedToken(secret, "lab", tokenHash).slice(0, SECRET_LENGTH)}`;
}

export function senderWith(context: ClassContext, key: string): Student {
  const seat = context.students.get(key.split(".")[0] ?? "");
  if (seat && sendingKey(context, seat) === key) return seat;
  throw new Refusal(
    "forbidden",
    "That address is of a seat that was removed or handed over. Copy the command from your page again.",
  );
}

function malformed(what: string): Refusal {
  return new Refusal(
    "bad_message",
    `The result has ${what} that this server does not know. Get check.mjs from it again.`,
  );
}

function isInGamesSymbols(kind: Kind, { rows, inputs, actual }: SentExample): boolean {
  const { symbols, plans } = checksOf(kind);
  const size = sizeOf(rows);
  const isBoard = (board: string[], allowed: string): boolean =>
    board.length === size.rows &&
    board.every((row) => row.length === size.cols && row.split("").every((each) => allowed.includes(each)));
  const isEntry = (input: string): boolean =>
    SQUARE.test(input) ||
    plans.some(
      (plan) =>
        plan.type === "games" &&
        Array.isArray(plan.games) &&
        plan.games.some((game) => game.inputs.includes(input)),
    );
  return isBoard(rows, symbols) && isBoard(actual ?? rows, `${symbols}?`) && inputs.every(isEntry);
}

/** A check of the lab's that the report lacks counts as not judged, so every score is out of the same total. */
function runOf(kind: Kind, { part }: Lab, report: LabReport): JudgedRun | null {
  if (report.kind !== kind)
    throw new Refusal(
      "bad_message",
      `This lab is about ${FACTS[kind].title}, and that result is for ${FACTS[report.kind].title}.`,
    );
  const { plans } = checksOf(kind);
  const sent = new Map(report.checks.map((check) => [check.name, check]));
  const mistakes = new Set(mistakesOf(kind).map(({ name }) => name));
  for (const { name, result, mistake = "" } of report.checks) {
    if (name !== COURSE_MAPS && !plans.some((plan) => plan.name === name)) throw malformed("a check");
    if (result === "failed" && !mistakes.has(mistake)) throw malformed("a mistake");
  }
  if (!report.examples.every((example) => mistakes.has(example.mistake) && isInGamesSymbols(kind, example)))
    throw malformed("an example");
  if (!report.compiled) return null;
  const checks = [
    ...plansIn(plans, part).map(
      ({ name, points }): LabReport["checks"][number] =>
        sent.get(name) ?? { name, of: points, result: "unjudged" },
    ),
    ...report.checks
      .filter(({ name }) => name === COURSE_MAPS && (part ?? plans.at(-1)?.part) === plans.at(-1)?.part)
      .slice(0, 1),
  ];
  const failed = checks.flatMap(({ name, result, mistake = "" }): JudgedRun["failed"] =>
    result === "failed" ? [[name, mistake]] : [],
  );
  return {
    score: scoreOf(
      checks.map(({ result, of }) => ({ points: of, result: result === "unjudged" ? "skipped" : result })),
    ),
    passed: checks.flatMap(({ name, result }) => (result === "passed" ? name : [])),
    failed,
    examples: report.examples.filter((example) => failed.some(([, mistake]) => mistake === example.mistake)),
  };
}

function runningLab({ snapshot, context }: ClassDraft): Round & { lab: Lab } {
  const round = runningRound(context);
  if (snapshot.hasTag("lab") && round?.lab) return { ...round, lab: round.lab };
  throw new Refusal(
    "not_playing",
    context.round?.lab ? "The lab has ended." : "No lab is running in this class.",
  );
}

/** Gives the count of the seat's runs. */
export function takeRun(draft: ClassDraft, key: string, report: LabReport): number {
  const { id } = senderWith(draft.context, key);
  const { kind, lab } = runningLab(draft);
  const runs = (lab.sent.get(id)?.runs ?? 0) + 1;
  if (runs > SENDING.mostRuns)
    throw new Refusal("limit", `A seat is limited to ${SENDING.mostRuns} results in a lab.`);
  draft.record({ type: "run_sent", sender: id, time: draft.now, run: runOf(kind, lab, report) });
  return runs;
}

/** Gives the number of the lab that a marked folder is to fill: the running one if it is like it and empty, or else a new one. */
export function labToFill(draft: ClassDraft, setting: LabSetting): number {
  const running = runningRound(draft.context);
  if (running?.kind === setting.kind && running.lab?.sent.size === 0 && running.lab.part === setting.part)
    return running.number;
  const round = nextRoundNumber(draft.context);
  startRound(draft, round, labPlan(setting));
  return round;
}

export function takeMarked(
  draft: ClassDraft,
  round: number,
  from: number,
  reports: readonly LabReport[],
): void {
  const { kind, lab, number } = runningLab(draft);
  if (number !== round) throw new Refusal("not_playing", "The lab has ended.");
  for (const [index, report] of reports.entries()) {
    const sender = `${MARKED}${from + index}`;
    if (!lab.sent.has(sender))
      draft.record({ type: "run_sent", sender, time: draft.now, run: runOf(kind, lab, report) });
  }
}
