import "./rule-fields.css";
import type { VNode } from "preact";
import type { Solution } from "../../shared/base/solution.ts";
import type { Kind } from "../../shared/game.ts";
import { describeRules, settingsOf, unusualRules, unwinnableWords } from "../../shared/house-rules.ts";
import type { MapSource } from "../../shared/maps.ts";
import { api } from "../net/api.ts";
import { useRequest } from "../net/request.ts";
import { chooseRule, chosenRules } from "./chosen-rules.ts";

/** A game's house rules, folded away behind a line that names them. */
export function RuleFields({ kind }: { kind: Kind }): VNode | null {
  const settings = settingsOf(kind);
  const rules = chosenRules(kind);
  const named = describeRules(kind, rules).join("; ");
  if (settings.length === 0) return null;
  return (
    <details class="rule-fields">
      <summary>House rules: {named ? <b>{named}</b> : "the usual"}</summary>
      <div class="row">
        {settings.map(([name, { label, choices }]) => (
          <label key={name} class="field">
            <span>{label}</span>
            <select value={rules[name]} onChange={(event) => chooseRule(name, event.currentTarget.value)}>
              {Object.entries(choices).map(([value, words]) => (
                <option key={value} value={value}>
                  {words}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </details>
  );
}

/** Warns if the chosen rules leave no way to win. It says nothing of a map that cannot be read: playing it will. */
export function RulesWarning({
  kind,
  map,
  token,
}: {
  kind: Kind;
  map: MapSource;
  token?: string;
}): VNode | null {
  const body = { map, rules: unusualRules(kind, chosenRules(kind)) };
  const { value, fresh } = useRequest(body.rules ? JSON.stringify(body) : null, () =>
    api<Solution>("POST", "api/maps/solve", { body, token }),
  );
  if (!fresh || value?.result !== "impossible") return null;
  return (
    <p class="notice warn" role="alert">
      {unwinnableWords(kind, body.rules)}
    </p>
  );
}
