import { signal } from "@preact/signals";
import type { HouseRules, Kind } from "../../shared/game.ts";
import { settingsOf } from "../../shared/house-rules.ts";
import { onStoredElsewhere, stored } from "../browser/storage.ts";

/** Counts the choices, so that whatever has read one is drawn again. */
const changes = signal(0);
onStoredElsewhere(() => changes.value++);

/** The house rules last chosen in this browser: a course reads its assignment one way, on every page. */
export function chosenRules(kind: Kind): HouseRules {
  void changes.value;
  return Object.fromEntries(
    settingsOf(kind).map(([name, { usual, choices }]) => {
      const saved = stored.get(`rule.${name}`);
      return [name, Object.keys(choices).find((value) => value === saved) ?? usual];
    }),
  );
}

export function chooseRule(name: string, value: string): void {
  stored.set(`rule.${name}`, value);
  changes.value++;
}
