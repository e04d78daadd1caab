import { BALLOT_UPDATES, type BallotFact } from "./ballots.ts";
import { LAB_UPDATES, type LabFact } from "./lab.ts";
import { LESSON_UPDATES, type LessonFact } from "./lessons.ts";
import { ROSTER_UPDATES, type RosterFact } from "./roster.ts";
import { ROUND_UPDATES, type RoundFact } from "./rounds.ts";
import { SETTINGS_UPDATES, type SettingsFact } from "./settings.ts";
import type { Updates } from "./update.ts";

/** The machine's events, and the stored format of a class: see docs/storage.md before changing it. */
export type ClassRecord = SettingsFact | RosterFact | RoundFact | BallotFact | LessonFact | LabFact;

export const UPDATES: Updates<ClassRecord> = {
  ...SETTINGS_UPDATES,
  ...ROSTER_UPDATES,
  ...ROUND_UPDATES,
  ...BALLOT_UPDATES,
  ...LESSON_UPDATES,
  ...LAB_UPDATES,
};

/** The names under which format 2 stored these facts. */
const FORMER_NAMES: Partial<Record<string, LessonFact["type"]>> = {
  lesson_pressed: "step_requested",
  lesson_stepped: "step_carried_out",
  lesson_halted: "step_failed",
  lesson_turned: "step_shown",
  lesson_left: "script_left",
};

export function currentName(stored: ClassRecord): ClassRecord {
  const type = FORMER_NAMES[stored.type];
  return type ? ({ ...stored, type } as ClassRecord) : stored;
}
