import type { ClassSettings } from "../../../../shared/classroom.ts";

/** What a class has apart from its students and its teaching. */
export interface SettingsState {
  createdAt: number;
  /** Seeds tie-breaks and the ids of a race's games. */
  secret: string;
  hostHashes: string[];
  /** The hash of the host token that was got without the instructor key, if one was. */
  keylessHost: string | null;
  settings: ClassSettings;
  /** The server's own addresses when `settings.baseUrl` was chosen. Formats 1 and 2 did not store them. */
  chosenAmong?: string[];
  /** The round that was running, or was next, when hints were last switched. */
  hintsFrom: number;
  reachedAt: number | null;
  socketBlocked?: boolean;
}

export const NO_SETTINGS: SettingsState = {
  createdAt: 0,
  secret: "",
  hostHashes: [],
  keylessHost: null,
  settings: {
    locked: false,
    frozen: false,
    typedNames: false,
    askNumber: false,
    hints: false,
    blank: false,
    title: null,
    baseUrl: null,
  },
  hintsFrom: 0,
  reachedAt: null,
};
