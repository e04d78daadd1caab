import type { ClassSettings } from "../../../../shared/classroom.ts";
import { currentRoundNumber, runningRound } from "../state/context.ts";
import { withFreeze } from "../state/progress.ts";
import { type Updates, withRound } from "./update.ts";

export type SettingsFact =
  | { type: "created"; time: number; secret: string; hostHash: string }
  | { type: "host_added"; hostHash: string }
  | { type: "settings_changed"; changes: Partial<ClassSettings>; time?: number }
  | { type: "reached"; time: number; socketBlocked?: boolean };

/** Older links stop working once this many newer ones have been issued. */
const MOST_HOST_TOKENS = 10;

export const SETTINGS_UPDATES: Updates<SettingsFact> = {
  created: (_, { time, secret, hostHash }) => ({ createdAt: time, secret, hostHashes: [hostHash] }),
  host_added: ({ hostHashes }, { hostHash }) => ({
    hostHashes: [...hostHashes, hostHash].slice(-MOST_HOST_TOKENS),
  }),
  settings_changed: (context, { changes, time }) => {
    const { frozen, hints } = changes;
    return {
      settings: { ...context.settings, ...changes },
      ...(hints !== undefined && { hintsFrom: currentRoundNumber(context) }),
      ...(frozen !== undefined &&
        time !== undefined &&
        runningRound(context) &&
        withRound(context, ({ freezes }) => ({ freezes: withFreeze(freezes, frozen, time) }))),
    };
  },
  reached: (_, { time, socketBlocked }) => ({ reachedAt: time, socketBlocked }),
};
