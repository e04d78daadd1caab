import * as z from "zod/mini";
import type { LessonMistake } from "../../shared/lesson.ts";
import { whyNoEntry } from "./ask.ts";
import { ACTIONS, Head, homeOf, KEYS, Step, type WrittenStep } from "./format.ts";
import { SPACE_AFTER_COLON } from "./slips.ts";
import { LessonSource, type Path, type Place } from "./source.ts";

export interface ReadStep {
  /** Null if there is a mistake in its shape. */
  written: WrittenStep | null;
  /** Where each value is, as `enter` or `start.map`, for the mistakes that only playing it can find. */
  places: Record<string, Place>;
}

/** A lesson before its rehearsal. Plain data, so that a worker can do the reading. */
export interface ReadLesson {
  title: string;
  steps: ReadStep[];
  mistakes: LessonMistake[];
}

/** An object with thousands of unknown keys needs no more said of it. */
const MOST_UNKNOWN_KEYS = 5;

/** `value` is null for a key with no colon, which only happens between { and }. */
function whyUnknown(key: string, value: unknown, expected: string): string {
  const quoted = `"${key.slice(0, 40)}"`;
  if (KEYS.some((known) => key.startsWith(`${known}:`)))
    return `${quoted} is read as one word. ${SPACE_AFTER_COLON}`;
  if (value === null && !KEYS.includes(key))
    return `${quoted} has no key. Between { and }, a comma ends a value, so put a value that holds one in 'single quotes'.`;
  const home = homeOf(key);
  return home ? `"${key}" is not a key here. ${home}.` : `${quoted} is not a key here: ${expected}.`;
}

function read<Value>(
  source: LessonSource,
  path: Path,
  schema: z.ZodMiniType<Value>,
  typed: unknown,
): Value | null {
  const { data, error } = z.safeParse(schema, typed);
  const issues = error?.issues ?? [];
  const typedAt = (inner: Path): unknown => inner.reduce((outer, name) => Object(outer)[name], typed);
  const misspelt = issues.flatMap((issue) => (issue.code === "unrecognized_keys" ? issue.path.join() : []));
  for (const issue of issues) {
    const place = [...path, ...issue.path];
    if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys.slice(0, MOST_UNKNOWN_KEYS))
        source.blame([...place, key], whyUnknown(key, typedAt([...issue.path, key]), issue.message), "key");
      continue;
    }
    // What is missing beside an unknown key is most likely that key, misspelt.
    const holder = typedAt(issue.path) === undefined ? issue.path.slice(0, -1) : issue.path;
    if (misspelt.includes(holder.join())) continue;
    const key = place.findLast((name) => typeof name === "string");
    source.blame(place, `${key ?? "This is not a lesson"}: ${issue.message}.`);
  }
  return data ?? null;
}

function readStep(source: LessonSource, typed: unknown, index: number): WrittenStep | null {
  const path = ["steps", index];
  if (source.isMisread(path)) return null;
  if (typeof typed === "string") {
    source.blame(path, "A step begins with a key, a colon and a space, as in say: Hello or enter: 2 0.");
    return null;
  }
  const { ask, expect } = Object(typed);
  const noEntry = typeof ask === "string" && whyNoEntry(ask, expect !== undefined);
  if (noEntry) {
    source.blame([...path, "ask"], `ask: ${noEntry}.`);
    return null;
  }
  const step = read(source, path, Step, typed);
  if (!step) return null;
  const [first, second] = Object.keys(Object(typed)).filter((key) =>
    ACTIONS.some((action) => action === key),
  );
  if (second) {
    source.blame(
      [...path, second],
      `A step cannot both ${first} and ${second}. Begin a new one with a dash.`,
      "key",
    );
    return null;
  }
  if (step.reveal !== undefined && !step.ask)
    source.blame(
      [...path, "reveal"],
      "reveal: this is the caption of an answer, and the step has no ask.",
      "key",
    );
  return step;
}

function placesIn(source: LessonSource, step: WrittenStep | null, index: number): Record<string, Place> {
  const keys = [...Object.keys(step ?? {}), ...Object.keys(step?.start ?? {}).map((key) => `start.${key}`)];
  return Object.fromEntries(keys.map((key) => [key, source.placeOf(["steps", index, ...key.split(".")])]));
}

/** The steps are read even if the title is wrong. */
export function readLesson(text: string): ReadLesson {
  const source = new LessonSource(text);
  const { value, mistakes } = source;
  if (value === undefined) return { title: "", steps: [], mistakes };
  const title = read(source, [], Head, value)?.title ?? "";
  /** Null after a step with a mistake, which may have been the start that `again` means. */
  let lastStart: unknown;
  const steps = (z.safeParse(Head.shape.steps, Object(value).steps).data ?? []).map((typed, index) => {
    const { start } = Object(typed);
    const again = start === "again";
    if (again && lastStart === undefined)
      source.blame(["steps", index, "start"], "start: there is no start above this one to repeat.");
    if (again && !lastStart) return { written: null, places: {} };
    const written = readStep(source, again ? { ...Object(typed), start: lastStart } : typed, index);
    if (!again) lastStart = written ? (start ?? lastStart) : null;
    return { written, places: placesIn(source, written, index) };
  });
  return { title, steps, mistakes };
}

/** For a list of lessons, which has no need of their steps. */
export function titleOf(text: string): string | undefined {
  const line = /^\ufeff?title:.{0,400}/m.exec(text)?.[0] ?? "";
  return z.safeParse(Head.shape.title, Object(new LessonSource(line).value).title).data;
}
