import type { SettingsBody } from "../../shared/classroom.ts";
import type { ClassDraft } from "./draft.ts";
import { tidyText } from "./names.ts";
import { nextRoundNumber } from "./state.ts";

export function changeSettings(draft: ClassDraft, request: SettingsBody): void {
  const changes = { ...request };
  if (typeof changes.title === "string") changes.title = tidyText(changes.title) || null;
  draft.record({ type: "settings_changed", changes, time: draft.now });
}

/** Hints are given for one race. Switched on between rounds, they are for the race to come. */
export function withdrawSpentHints(draft: ClassDraft): void {
  const { settings, round, hintsFrom } = draft.context;
  if (settings.hints && round?.mode === "race" && hintsFrom < nextRoundNumber(draft.context))
    changeSettings(draft, { hints: false });
}
