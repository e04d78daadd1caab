// What the terminal shows: the program's own output, and between its lines a few of Crowsnest's.

import type { ProgramOutput } from "../../../shared/program.ts";
import { isOver } from "../../../shared/view.ts";
import type { Reply } from "../../engine/program-checks.ts";
import type { Comparison } from "../../programs/judge/comparison.ts";
import { tailOf } from "../../programs/judge/mishaps.ts";
import { sideBySide } from "../../programs/report/side-by-side.ts";
import { wrap } from "../../programs/report/text.ts";
import { styled } from "../common/lettering.ts";
import { print, printable } from "../common/terminal.ts";

const WIDTH = 78;

/** The line that the program has left open, which is its prompt. */
let openLine = "";

const sentences = (text: string): string[] => wrap(printable(text), WIDTH);

export const NOTES = {
  tidied: sentences("The map file is not in the assignment's exact format, so the program has a tidy copy."),
  passedOver: sentences("The program passed over the empty line, as it may, so the machine did too."),
  restarts: sentences(
    "The program prints nothing until it ends, so it is started again for each entry. Flush before each read.",
  ),
};

function write(text: string): void {
  process.stdout.write(text);
  openLine = (openLine + text).split("\n").at(-1) ?? "";
}

/** Sets Crowsnest's lines apart with a bar. */
export function remark(lines: readonly string[]): void {
  const bar = styled("yellow", "\u2503");
  print([...(openLine ? [""] : []), "", ...lines.map((line) => `${bar} ${line}`.trimEnd()), ""]);
  openLine = "";
}

/** A remark after which the program still waits. */
export function interject(lines: readonly string[]): void {
  const prompt = openLine;
  remark(lines);
  write(prompt);
}

/** A terminal has already shown what was typed on it. */
export function showEntry(input: string, fromFlag: boolean): void {
  if (process.stdin.isTTY && !fromFlag) openLine = "";
  else write(`${input}\n`);
}

function placeOf(inputs: readonly string[], count: number): string {
  return count === 0 ? "before any entry" : `at entry ${count}, ${JSON.stringify(inputs[count - 1])}`;
}

function differenceLines({ inputs, turn }: Comparison, output: ProgramOutput): string[] {
  const { board, excused, difference = "", cause, advice } = output;
  const expected = turn.after.board;
  const drawn = board && !excused && board.join() !== expected.join();
  return [
    styled(["bold", "red"], `First difference, ${printable(placeOf(inputs, inputs.length))}`),
    ...sentences(difference),
    ...(drawn ? ["", ...sideBySide({ expected, actual: board }, (text) => styled("inverse", text))] : []),
    ...(cause ? ["", ...sentences(`Likely cause: ${cause}. ${advice}`)] : []),
  ];
}

export function showText({ state, text }: Reply): void {
  write(state === "flooded" ? `…\n${tailOf(text).join("\n")}\n` : text);
}

export function showStep(comparison: Comparison, reply: Reply, output: ProgramOutput): void {
  showText(reply);
  const { first, turn } = comparison;
  const goesOn = reply.state === "waiting" && !isOver(turn.after.state);
  if (first?.step.after === turn.after) (goesOn ? interject : remark)(differenceLines(comparison, output));
  else if (output.difference && !goesOn) remark(sentences(output.difference));
}

/** `ending` says why an unfinished game stops. */
export function summary({ first, inputs, turn }: Comparison, ending = ""): string[] {
  const { state } = turn.after;
  const finding = first
    ? `The first difference was ${printable(placeOf(inputs, first.steps.indexOf(first.step)))}.`
    : "There was no difference.";
  return [isOver(state) ? `The machine's game is ${state}.` : ending, finding].flatMap(sentences);
}
