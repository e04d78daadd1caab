// Some programs print only as they end: a C executable on Windows, or one that never flushes a buffer of its own.
// Such a program is given a whole game at once, and its prompts tell which part of the output answers which entry.

import { UserError } from "../../base/errors.ts";
import type { Reply } from "../../engine/program-checks.ts";
import type { Run, Script } from "../driver/program.ts";
import { CANNOT_START } from "./system/children.ts";

const MOST_OPENING_LINES = 200;
const UNREADABLE =
  "The program prints nothing until it ends, and does not ask for each entry in the same words, so its answers " +
  "cannot be told apart. Give its source file in place of a command, and flush any output that it buffers itself.";

/** Starts the program anew, and types the opening and these entries at once. */
export type Feed = (entries: readonly string[]) => Promise<Reply>;

export interface HeldHabits {
  prompt: RegExp;
  /** How many lines it reads after the game, as "Play again?" does. */
  lingers: number;
}

function patternOf(words: string): RegExp {
  const literal = words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(literal.replace(/\d+/g, "-?\\d+").replace(/\b(\w{3,}?)s?\b/g, "$1s?"), "g");
}

/** The output up to the end of the first board, and the rest. */
function atFirstBoard(text: string, { showsBoard }: Script): [string, string] {
  const lines = text.split(/(?<=\n)/);
  const upTo = (last: number): string => lines.slice(0, last + 1).join("");
  const last = lines.slice(0, MOST_OPENING_LINES).findIndex((_, index) => showsBoard(upTo(index)));
  return last < 0 ? [text, ""] : [upTo(last), lines.slice(last + 1).join("")];
}

/** The opening, and then the reply to each entry. */
function cut(text: string, script: Script, prompt: RegExp): string[] {
  const [opening, rest] = atFirstBoard(text, script);
  const ends = [...rest.matchAll(prompt)].map(({ index, 0: found }) => index + found.length);
  return [0, ...ends].map((start, index) => (index === 0 ? opening : "") + rest.slice(start, ends[index]));
}

/** How many of the entries the program reads before it stops waiting, given that it does stop. */
async function countTaken(feed: Feed, entries: readonly string[]): Promise<number> {
  let [least, most] = [0, entries.length];
  while (least < most) {
    const middle = Math.floor((least + most) / 2);
    if ((await feed(entries.slice(0, middle))).state === "waiting") least = middle + 1;
    else most = middle;
  }
  return least;
}

/**
 * Finds the prompt: a line soon after the first board that is printed once for each entry. A question is preferred.
 */
export async function findHeldHabits(feed: Feed, script: Script): Promise<HeldHabits | null> {
  const entries = [...script.entries, ...script.wayOut, "n"];
  const { text, state } = await feed(entries);
  const [, rest] = atFirstBoard(text, script);
  if (state === "waiting" || rest === "") return null;
  const taken = await countTaken(feed, entries);
  const lines = rest.split("\n", 12).map((line) => line.trim().slice(0, 200));
  const questions = lines.flatMap((line) => /^.*?[:?>](?!\s*\d)/.exec(line) ?? []);
  const prompts = [...questions, ...lines].filter(Boolean).map(patternOf);
  const guesses = [0, 1].flatMap((lingers) => prompts.map((prompt) => ({ prompt, lingers })));
  return (
    guesses.find(({ prompt, lingers }) => cut(text, script, prompt).length - 1 + lingers === taken) ?? null
  );
}

/** The replies to the opening and to as many of the entries as the program takes. */
async function transcribe(
  feed: Feed,
  script: Script,
  habits: HeldHabits,
  entries: string[],
): Promise<Reply[]> {
  const all = [...entries, ...script.wayOut, "n"];
  const whole = await feed(all);
  const texts = cut(whole.text, script, habits.prompt);
  const waitingAt = (count: number): Reply[] =>
    Array.from({ length: count }, (_, index) => ({ text: texts[index] ?? "", state: "waiting" }));
  if (whole.state === "waiting") return waitingAt(entries.length + 1);

  const prompted = texts.length - 1;
  if (whole.state === "ended" && (await feed(all.slice(0, prompted + habits.lingers))).state === "ended")
    return [...waitingAt(prompted), { ...whole, text: texts[prompted] ?? "" }];
  if (whole.status === 0) throw new UserError(UNREADABLE, CANNOT_START);

  // A crash or a hang loses what was held back, and a flood adds prompts, so the game is played again without that entry.
  const taken = await countTaken(feed, all);
  if (taken > entries.length) return waitingAt(entries.length + 1);
  const before = taken === 0 ? [] : await transcribe(feed, script, habits, entries.slice(0, taken - 1));
  return [...before.slice(0, taken), { ...whole, text: texts.slice(taken).join("") }];
}

/** Answers from a transcript of the script, and makes another whenever an entry is not the script's. */
export async function heldRun(feed: Feed, script: Script, habits: HeldHabits): Promise<Run> {
  let entries = [...script.entries];
  let replies = await transcribe(feed, script, habits, entries);
  /** How many entries have been sent. It is negative during the opening. */
  let count = 0 - script.opening.length;
  const reply = (): Reply => replies[count] ?? { text: "", state: "waiting" };
  async function send(line: string): Promise<Reply> {
    if (count >= 0 && line !== entries[count]) {
      entries = [...entries.slice(0, count), line];
      replies = await transcribe(feed, script, habits, entries);
    }
    count++;
    return reply();
  }
  return { first: reply(), send, stop: () => {} };
}
