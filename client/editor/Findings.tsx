import type { VNode } from "preact";
import type { Size, Square } from "../../shared/base/grid.ts";
import { causeOf } from "../../shared/base/map-text.ts";
import { plural } from "../../shared/base/words.ts";
import type { Kind } from "../../shared/game.ts";
import type { MapCheck, Problem } from "../../shared/workshop.ts";
import { placeName } from "../game/BoardText.tsx";
import { editingOf, type MapDraft, squareOf, swappedSize, withSize } from "./draft.ts";
import { store } from "./store.ts";

const MOST_LISTED = 12;

export function errorsOf({ problems }: MapCheck): Problem[] {
  return problems.filter(({ severity }) => severity === "error");
}

function verdictOn(kind: Kind, check: MapCheck): [tone: string, text: string] {
  const { solution, draft } = check;
  const { length } = errorsOf(check);
  if (length > 0) return ["bad", `${plural(length, "problem")} to mend`];
  const { summary } = editingOf(kind);
  if (!solution) return ["good", summary ? `Ready, with ${summary(draft)}` : "Ready"];
  if (solution.result === "escape") return ["good", `Winnable in ${plural(solution.moves.length, "move")}`];
  return [
    "warn",
    solution.result === "impossible" ? "Cannot be won" : "No escape found, though none is ruled out",
  ];
}

interface FindingsProps {
  draft: MapDraft;
  check: MapCheck | null;
  /** Why there is no check. */
  error: string | null;
  onVisit: (square: Square) => void;
}

/** Stands in for the error that every row of such a file has. */
function SwappedSize({ draft, size }: { draft: MapDraft; size: Size }): VNode {
  return (
    <>
      <p class="notice verdict bad" role="status">
        The size line is swapped
      </p>
      <p>
        It must give the rows first, and this map has {plural(size.rows, "row")} and{" "}
        {plural(size.cols, "column")}.
      </p>
      <button type="button" onClick={() => store.replace(withSize(draft, size))}>
        Swap it to {size.rows} × {size.cols}
      </button>
    </>
  );
}

/** What the server makes of the map as it stands. */
export function Findings({ draft, check, error, onVisit }: FindingsProps): VNode {
  const size = swappedSize(draft);
  if (size) return <SwappedSize draft={draft} size={size} />;
  const [tone, verdict] = check ? verdictOn(draft.kind, check) : ["", "Checking…"];
  const errors = check ? errorsOf(check) : [];
  return (
    <>
      <p class={`notice verdict ${tone}`} role="status">
        {error ? "Not checked" : verdict}
      </p>
      {error && <p>{error}</p>}
      {check?.solution?.result === "escape" && <code class="muted">{check.solution.moves.join(" ")}</code>}
      {errors.length > 0 && (
        <ul class="findings">
          {errors.slice(0, MOST_LISTED).map((problem) => {
            const square = squareOf(draft, problem);
            return (
              <li key={problem.message}>
                {square && (
                  <button type="button" class="small" onClick={() => onVisit(square)}>
                    {placeName(square)}
                  </button>
                )}
                {draft.sizeLine !== undefined && problem.line === 1 && (
                  <button
                    type="button"
                    class="small"
                    onClick={() => store.replace({ ...draft, sizeLine: undefined })}
                  >
                    Mend the size line <code>{draft.sizeLine.slice(0, 12)}</code>
                  </button>
                )}
                <p>{causeOf(problem.message)}</p>
              </li>
            );
          })}
          {errors.length > MOST_LISTED && <li>and {errors.length - MOST_LISTED} more</li>}
        </ul>
      )}
    </>
  );
}

/** What was wrong with the file itself, by its own lines: some of that does not show on the board. */
export function FileReport({ name, check }: { name: string; check: MapCheck }): VNode {
  const { problems } = check;
  if (problems.length === 0) return <p class="muted">Opened {name}.</p>;
  return (
    <details open class="file-report">
      <summary>As opened, {name} had:</summary>
      <ul>
        {problems.slice(0, MOST_LISTED).map(({ severity, message }) => (
          <li key={message}>
            <span class={`badge ${severity === "error" ? "bad" : "warn"}`}>{severity}</span> {message}
          </li>
        ))}
        {problems.length > MOST_LISTED && <li>and {problems.length - MOST_LISTED} more</li>}
      </ul>
    </details>
  );
}
