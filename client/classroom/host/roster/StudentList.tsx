import "../parts/students.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { RosterRow } from "../../../../shared/classroom.ts";
import type { Kind } from "../../../../shared/game.ts";
import { progressText } from "../../words.ts";

export const STUCK = { idle: "No move lately", errors: "Repeated errors" };

export type OpenStudent = (id: string) => void;

interface LineProps {
  /** The game of the round, if there is one. */
  kind: Kind | undefined;
  row: RosterRow;
  place?: number;
  onOpen: OpenStudent;
}

function Line({ kind, row, place, onOpen }: LineProps): VNode {
  // The same node for the same row lets Preact skip it, a dozen times a second in a race.
  return useMemo(
    () => (
      <li>
        <button type="button" class="quiet" aria-haspopup="dialog" onClick={() => onOpen(row.id)}>
          {place ? (
            <span class="student-place">{place}</span>
          ) : (
            <span class="presence" data-online={row.online} />
          )}
          <span class="student-name">
            <bdi>{row.name}</bdi> {row.number && <small class="muted">{row.number}</small>}{" "}
            {row.clash && <span class="badge warn">Same number</span>}{" "}
            {row.typedName && <span class="badge warn">Name to allow</span>}
          </span>
          {!row.online && (
            <small class={row.progress && !row.stuck ? "visually-hidden" : "muted"}>away</small>
          )}
          {row.stuck ? (
            <span class="badge warn">{STUCK[row.stuck]}</span>
          ) : (
            kind && row.progress && <small>{progressText(kind, row.progress)}</small>
          )}
        </button>
      </li>
    ),
    [kind, row, place, onOpen],
  );
}

interface ListProps {
  kind: Kind | undefined;
  label: string;
  lines: Pick<LineProps, "row" | "place">[];
  /** How many are shown until the host asks for all. */
  most: number;
  onOpen: OpenStudent;
}

export function StudentList({ kind, label, lines, most, onOpen }: ListProps): VNode {
  const [all, setAll] = useState(false);
  return (
    <>
      <ul class="students" aria-label={label}>
        {lines.slice(0, all ? undefined : most).map((line) => (
          <Line key={line.row.id} {...line} kind={kind} onOpen={onOpen} />
        ))}
      </ul>
      {lines.length > most && (
        <button type="button" class="small" onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${lines.length}`}
        </button>
      )}
    </>
  );
}
