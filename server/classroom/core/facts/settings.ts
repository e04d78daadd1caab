import type { ClassSettings } from "../../../../shared/classroom.ts";
import { currentRoundNumber, runningRound } from "../state/context.ts";
import { withFreeze } from "../state/progress.ts";
import type { SettingsState } from "../state/settings.ts";
import { type Updates, withRound } from "./update.ts";

/** A class's only host token. `keyless` is set if it was got without the instructor key. */
interface OnlyHost {
  hostHash: string;
  keyless?: true;
}

export type SettingsFact =
  | ({ type: "created"; time: number; secret: string } & OnlyHost)
  | ({ type: "hosts_replaced" } & OnlyHost)
  | { type: "host_added"; hostHash: string }
  | { type: "settings_changed"; changes: Partial<ClassSettings>; time?: number; chosenAmong?: string[] }
  | { type: "reached"; time: number; socketBlocked?: boolean };

/** Older links stop working once this many newer ones have been issued. */
const MOST_HOST_TOKENS = 10;

function onlyHost({ hostHash, keyless }: OnlyHost): Pick<SettingsState, "hostHashes" | "keylessHost"> {
  return { hostHashes: [hostHash], keylessHost: keyless ? hostHash : null };
}

export const SETTINGS_UPDATES: Updates<SettingsFact> = {
  created: (_, fact) => ({ createdAt: fact.time, secret: fact.secret, ...onlyHost(fact) }),
  hosts_replaced: (_, fact) => onlyHost(fact),
  host_added: ({ hostHashes }, { hostHash }) => ({
    hostHashes: [...hostHashes, hostHash].slice(-MOST_HOST_TOKENS),
  }),
  settings_changed: (context, { changes, time, chosenAmong }) => {
    const { frozen, hints } = changes;
    return {
      settings: { ...context.settings, ...changes },
      ...(changes.baseUrl !== undefined && { chosenAmong }),
      ...(hints !== undefined && { hintsFrom: currentRoundNumber(context) }),
      ...(frozen !== undefined &&
        time !== undefined &&
        runningRound(context) &&
        withRound(context, ({ freezes }) => ({ freezes: withFreeze(freezes, frozen, time) }))),
    };
  },
  reached: (_, { time, socketBlocked }) => ({ reachedAt: time, socketBlocked }),
};
