import * as z from "zod/mini";
import type { LessonMistake } from "../../shared/lesson.ts";
import { ACTIONS, Head, Step, type WrittenStep } from "./format.ts";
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

function read<Value>(
  source: LessonSource,
  path: Path,
  schema: z.ZodMiniType<Value>,
  typed: unknown,
): Value | null {
  const { data, error } = z.safeParse(schema, typed);
  for (const issue of error?.issues ?? []) {
    const place = [...path, ...issue.path];
    if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys.slice(0, MOST_UNKNOWN_KEYS))
        source.blame([...place, key], `"${key.slice(0, 40)}" is not a key here: ${issue.message}.`, "key");
    } else {
      const key = place.findLast((name) => typeof name === "string");
      source.blame(place, `${key ?? "This is not a lesson"}: ${issue.message}.`);
    }
  }
  return data ?? null;
}

function readStep(source: LessonSource, typed: unknown, index: number): WrittenStep | null {
  const path = ["steps", index];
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
  let lastStart: unknown;
  const steps = (z.safeParse(Head.shape.steps, Object(value).steps).data ?? []).map((typed, index) => {
    const { start } = Object(typed);
    const again = start === "again" && lastStart !== undefined;
    if (!again) lastStart = start ?? lastStart;
    const written = readStep(source, again ? { ...Object(typed), start: lastStart } : typed, index);
    return { written, places: placesIn(source, written, index) };
  });
  return { title, steps, mistakes };
}

/** For a list of lessons, which has no need of their steps. */
export function titleOf(text: string): string | undefined {
  const line = /^\ufeff?title:.{0,400}/m.exec(text)?.[0] ?? "";
  return z.safeParse(Head.shape.title, Object(new LessonSource(line).value).title).data;
}
