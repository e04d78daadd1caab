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

export function Unwinnable({ kind }: { kind: Kind }): VNode {
  return (
    <p class="notice warn" role="alert">
      {unwinnableWords(kind, unusualRules(kind, chosenRules(kind)))}
    </p>
  );
}

/** Warns if unusual rules leave no way to win a library map. It says nothing of one that cannot be read. */
export function RulesWarning({
  kind,
  map,
  token,
}: {
  kind: Kind;
  map: MapSource;
  token?: string;
}): VNode | null {
  const body = { kind, map, rules: unusualRules(kind, chosenRules(kind)) };
  const { value, fresh } = useRequest(body.rules ? JSON.stringify(body) : null, () =>
    api<Solution>("POST", "api/maps/solve", { body, token }),
  );
  return fresh && value?.result === "impossible" ? <Unwinnable kind={kind} /> : null;
}
