import "../parts/students.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { capitalised, plural } from "../../../../shared/base/words.ts";
import type { RosterRow } from "../../../../shared/classroom.ts";
import type { Kind } from "../../../../shared/game.ts";
import type { LabProgress } from "../../../../shared/lab.ts";
import { progressText } from "../../words.ts";

export const STUCK = { idle: "No move lately", errors: "Repeated errors" };

export type OpenStudent = (id: string) => void;

interface LineProps {
  /** The game of the round, if there is one. */
  kind: Kind | undefined;
  row: RosterRow;
  place?: number;
  /** A second line, under the name. */
  detail?: string;
  onOpen: OpenStudent;
}

function labText({ runs, score, broken }: LabProgress): string {
  if (runs === 0) return "Nothing sent";
  const words = [
    score && `${score.points} of ${score.of}`,
    broken && "does not compile",
    plural(runs, "run"),
  ];
  return capitalised(words.filter(Boolean).join(" · "));
}

function Line({ kind, row, place, detail, onOpen }: LineProps): VNode {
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
            {row.typedName && <span class="badge warn">Name to allow</span>}
            {detail && <small class="student-detail">{detail}</small>}
          </span>
          {!row.online && (
            <small class={row.progress && !row.stuck ? "visually-hidden" : "muted"}>away</small>
          )}
          {row.stuck && <span class="badge warn">{STUCK[row.stuck]}</span>}
          {kind && row.progress && <small>{progressText(kind, row.progress)}</small>}
          {row.lab && <small>{labText(row.lab)}</small>}
        </button>
      </li>
    ),
    [kind, row, place, detail, onOpen],
  );
}

interface ListProps {
  kind: Kind | undefined;
  label: string;
  lines: Pick<LineProps, "row" | "place" | "detail">[];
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
