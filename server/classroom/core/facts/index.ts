import { BALLOT_UPDATES, type BallotFact } from "./ballots.ts";
import { LESSON_UPDATES, type LessonRecord } from "./lessons.ts";
import { ROSTER_UPDATES, type RosterFact } from "./roster.ts";
import { ROUND_UPDATES, type RoundFact } from "./rounds.ts";
import { SETTINGS_UPDATES, type SettingsFact } from "./settings.ts";
import type { Updates } from "./update.ts";

/** The machine's events, and the stored format of a class: see docs/storage.md before changing it. */
export type ClassRecord = SettingsFact | RosterFact | RoundFact | BallotFact | LessonRecord;

export const UPDATES: Updates<ClassRecord> = {
  ...SETTINGS_UPDATES,
  ...ROSTER_UPDATES,
  ...ROUND_UPDATES,
  ...BALLOT_UPDATES,
  ...LESSON_UPDATES,
};
