import "./in-lab.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalised, plural } from "../../../shared/base/words.ts";
import type { Seat } from "../../../shared/classroom.ts";
import { FACTS, partsOf } from "../../../shared/games/index.ts";
import { flagsFor } from "../../../shared/house-rules.ts";
import type { LabProgress } from "../../../shared/lab.ts";
import { urlOf } from "../../browser/navigation.ts";
import { stored } from "../../browser/storage.ts";
import { Command, GetChecker } from "../../components/Command.tsx";
import { useRequest } from "../../net/request.ts";
import type { RoundProps } from "../class-session.ts";

function Standing({ lab: { runs, score, broken, mend } }: { lab: LabProgress }): VNode {
  return (
    <section class="card stack lab-standing" aria-label="Your result" role="status">
      {score && (
        <p class="lab-score" data-full={score.points === score.of}>
          <b>{score.points}</b> of {score.of} <small class="muted">after {plural(runs, "run")}</small>
          <meter value={score.points} max={score.of} aria-hidden="true" />
        </p>
      )}
      {broken && (
        <p class="notice warn">
          Your last run did not compile{score && ", so this is the score from before it"}. The compiler's
          message is in your terminal.
        </p>
      )}
      {mend && (
        <div>
          <h2>Mend next: {mend.check}</h2>
          <p>
            <b>{capitalised(mend.mistake)}.</b> {mend.advice || "The report in your terminal shows where."}
          </p>
        </div>
      )}
      {score && !mend && (
        <h2>
          {score.points === score.of
            ? "Every check passes."
            : "Run the command below, to have every check judged."}
        </h2>
      )}
    </section>
  );
}

const SOME_FILE = "YourFile.java";

function YourCommand({ session, round: { kind, part, rules } }: RoundProps): VNode {
  const [file, setFile] = useState(stored.get("source-file") ?? "");
  const me = useRequest("me", () => session.call<Seat>("GET", "/me"));
  // Nothing that a shell would act on is kept.
  const words = file.match(/[\p{L}\p{N}._/\\-]+/gu) ?? [SOME_FILE];
  const flags = [...(part ? ["--part", part] : []), ...flagsFor(rules), "--send", me.value?.sendTo];
  function change({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    stored.set("source-file", value);
    setFile(value);
  }
  return (
    <>
      <label class="field">
        <span>Your source file</span>
        <input
          value={file}
          placeholder={SOME_FILE}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onInput={change}
        />
      </label>
      {me.value ? (
        <Command
          text={["node check.mjs", kind, ...flags, ...words].join(" ")}
          name="that tests your program"
        />
      ) : (
        <p class="muted">{me.error ?? "Finding your command…"}</p>
      )}
      <p class="muted">
        Run it as often as you like. It sends your score and your mistakes, and never your code. It is not for
        marks.
      </p>
    </>
  );
}

/** A lab on a student's own screen. */
export default function InLab({ seat: { lab }, ...props }: RoundProps & { seat: Seat }): VNode {
  const { kind, part, endedAt } = props.round;
  const hasSent = Boolean(lab?.runs);
  return (
    <div class="stack in-lab">
      {lab && hasSent && <Standing lab={lab} />}
      {endedAt === null && (
        <>
          <details class="card" open={!hasSent}>
            <summary>Get the checker</summary>
            <div class="stack">
              <p>
                It needs Node. If you have none, see{" "}
                <a href={urlOf("check")} target="_blank" rel="noreferrer">
                  how to install it
                </a>
                .
              </p>
              <GetChecker />
            </div>
          </details>
          <section class="card stack" aria-labelledby="your-command">
            <h2 id="your-command">
              Test your {FACTS[kind].title}
              {part && `, part ${part}: ${partsOf(kind)[part - 1]?.toLowerCase()}`}
            </h2>
            <YourCommand {...props} />
          </section>
        </>
      )}
    </div>
  );
}
