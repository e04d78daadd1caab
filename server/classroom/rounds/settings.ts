import type { SettingsBody } from "../../../shared/class-http.ts";
import type { ClassDraft } from "../core/draft.ts";
import { nextRoundNumber } from "../core/state/context.ts";
import { tidyText } from "../roster/names.ts";

/** `ownAddresses` are the server's, which are stored with a chosen address. */
export function changeSettings(draft: ClassDraft, request: SettingsBody, ownAddresses?: string[]): void {
  const changes = { ...request };
  if (typeof changes.title === "string") changes.title = tidyText(changes.title) || null;
  const chosenAmong = changes.baseUrl ? ownAddresses : undefined;
  draft.record({ type: "settings_changed", changes, time: draft.now, chosenAmong });
}

/** Hints are given for one race. Switched on between rounds, they are for the race to come. */
export function withdrawSpentHints(draft: ClassDraft): void {
  const { settings, round, hintsFrom } = draft.context;
  if (settings.hints && round?.mode === "race" && hintsFrom < nextRoundNumber(draft.context))
    changeSettings(draft, { hints: false });
}
