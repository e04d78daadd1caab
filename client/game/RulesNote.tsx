import "./stage.css";
import type { VNode } from "preact";
import type { View } from "../../shared/game.ts";
import { describeRules } from "../../shared/house-rules.ts";

/** Names the house rules that are not the usual ones. */
export function RulesNote({ kind, rules }: Pick<View, "kind" | "rules">): VNode | null {
  const named = describeRules(kind, rules).join("; ");
  return named ? <p class="stage-rules">House rules: {named}</p> : null;
}
