import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { NewRoundBody } from "../../../../shared/class-http.ts";
import type { Kind } from "../../../../shared/game.ts";
import { FACTS, KINDS, partsOf } from "../../../../shared/games/index.ts";
import { chosenRules } from "../../../maps/chosen-rules.ts";
import { RuleFields } from "../../../maps/RuleFields.tsx";
import { Act, type HostProps } from "../parts/parts.tsx";

const CHECKED = KINDS.filter((kind) => partsOf(kind).length > 0);

export function NewLab({ session, view, onStarted }: HostProps & { onStarted?: () => void }): VNode {
  const [kind, setKind] = useState(CHECKED.find((each) => each === view.round?.kind) ?? (CHECKED[0] as Kind));
  const [part, setPart] = useState(0);
  const [strict, setStrict] = useState(false);
  function start(): Promise<void> {
    const body: NewRoundBody = {
      mode: "lab",
      kind,
      part: part || undefined,
      rules: strict ? chosenRules(kind) : undefined,
    };
    return session.call("POST", "/rounds", body).then(onStarted);
  }
  return (
    <>
      <div class="row">
        <label class="field">
          <span>Game</span>
          <select
            value={kind}
            onChange={({ currentTarget }) => {
              setKind(currentTarget.value as Kind);
              setPart(0);
            }}
          >
            {CHECKED.map((each) => (
              <option key={each} value={each}>
                {FACTS[each].title}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          <span>Part</span>
          <select value={part} onChange={({ currentTarget }) => setPart(Number(currentTarget.value))}>
            {["The whole program", ...partsOf(kind).map((title, index) => `${index + 1}: ${title}`)].map(
              (title, index) => (
                <option key={title} value={index}>
                  {title}
                </option>
              ),
            )}
          </select>
        </label>
      </div>
      {FACTS[kind].settings && (
        <label class="check">
          <input type="checkbox" checked={strict} onChange={() => setStrict(!strict)} />
          Hold the programs to one set of house rules
        </label>
      )}
      {strict && <RuleFields kind={kind} />}
      <div class="row">
        <Act class="primary large push" run={start}>
          Start the lab
        </Act>
      </div>
    </>
  );
}
