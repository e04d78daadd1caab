import type { VNode } from "preact";
import { plural } from "../../../shared/base/words.ts";
import type { View } from "../../../shared/game.ts";
import type { ProgramStep } from "../../../shared/program.ts";
import { isOver } from "../../../shared/view.ts";
import { firstDifference } from "./steps.ts";

const MOST_NAMED = 2;

export function Typed({ input }: { input: string }): VNode {
  return <kbd class="program-entry">{input.trim() === "" ? "(empty)" : input}</kbd>;
}

function Place({ steps, step }: { steps: readonly ProgramStep[]; step: ProgramStep }): VNode {
  if (step.input === undefined) return <>before any entry</>;
  return (
    <>
      at entry {steps.indexOf(step)}, <Typed input={step.input} />
    </>
  );
}

function whatDiffers({ differs, difference }: ProgramStep): string {
  if (differs.length === 0) return difference ?? "";
  // A word joiner keeps the two indices on one line.
  const named = differs.map(([row, col]) => `map[${row}]\u2060[${col}]`).join(" and ");
  const squares = differs.length > MOST_NAMED ? plural(differs.length, "square") : named;
  return `${difference ?? ""} ${squares} ${differs.length === 1 ? "differs" : "differ"}.`;
}

interface FindingProps {
  /** Up to the moment shown. */
  steps: readonly ProgramStep[];
  view: View;
  error: string | null;
  /** Whether the run ended at this moment, with the game unfinished. */
  cutShort: boolean;
}

/** How the program has done so far, in words. */
export function Finding({ steps, view, error, cutShort }: FindingProps): VNode {
  const first = firstDifference(steps);
  const last = steps.at(-1);
  const tone = error ? "warn" : first ? "bad" : last ? "good" : "";
  const agreement = isOver(view.state) && last?.seq === view.seq ? "in the whole game" : "so far";
  return (
    <div class={`notice finding ${tone}`} role="status">
      {error && <p>The program's output could not be loaded. {error}</p>}
      {!error && !first && (
        <p>{last ? <b>No difference {agreement}.</b> : "The program has printed nothing yet."}</p>
      )}
      {!error && first && (
        <>
          <p>
            <b>
              First difference {first !== last && "was "}
              <Place steps={steps} step={first} />.
            </b>{" "}
            {first === last ? whatDiffers(first) : last?.difference && `Here: ${whatDiffers(last)}`}
          </p>
          {first.cause && (
            <p>
              <b>Likely cause: {first.cause}.</b> <span class="finding-advice">{first.advice}</span>
            </p>
          )}
        </>
      )}
      {cutShort && <p>The run ended here, before the game did.</p>}
    </div>
  );
}
