import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { capitalised, plural } from "../../../../shared/base/words.ts";
import type { RosterRow } from "../../../../shared/classroom.ts";
import type { LabTally } from "../../../../shared/lab.ts";
import type { RoundProps } from "../../class-session.ts";
import type { HostProps } from "../parts/parts.tsx";
import { type OpenStudent, StudentList } from "../roster/StudentList.tsx";
import { oneEach } from "../roster/students.ts";

const MINUTE_MS = 60_000;
const MISTAKES_SHOWN = 6;

/** Each is a button that puts an example on the projector, and takes it down again. */
export function LabMistakes({ session, lab, most }: HostProps & { lab: LabTally; most: number }): VNode {
  const shown = lab.shown?.mistake;
  const commonest = lab.mistakes.slice(0, most);
  // The one on show stays within reach, even once everyone has mended it.
  const kept = lab.mistakes.find(({ mistake }) => mistake === shown) ?? { mistake: shown, students: 0 };
  const listed =
    shown && !commonest.some(({ mistake }) => mistake === shown)
      ? [...commonest.slice(0, most - 1), kept]
      : commonest;
  if (lab.judged === 0) return <p class="muted">No result has arrived yet.</p>;
  return (
    <div class="stack lab-buttons">
      <p>
        <b>{lab.finished}</b> of {lab.judged} pass every check.{" "}
        {listed.length > 0 && (
          <span class="muted">
            {shown ? "Press it again to go back to the tally." : "Press a mistake to show the room."}
          </span>
        )}
      </p>
      {listed.map(({ mistake = "", students }) => (
        <button
          key={mistake}
          type="button"
          class="lab-mistake"
          aria-pressed={mistake === shown}
          onClick={() =>
            session.commands.send(() => [
              "POST",
              "/lab/show",
              { mistake: mistake === shown ? null : mistake },
            ])
          }
        >
          <b class="lab-count">{students}</b> {capitalised(mistake)}
        </button>
      ))}
    </div>
  );
}

function useMinute(): void {
  const [minute, setMinute] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setMinute(minute + 1), MINUTE_MS);
    return () => clearTimeout(timer);
  }, [minute]);
}

export function HostLab({ round, onOpen, ...props }: RoundProps & { onOpen: OpenStudent }): VNode {
  const { session, view } = props;
  useMinute();
  const students = oneEach(session.rows.value);
  const sinceOf = (row: RosterRow): number => row.lab?.stuck?.since ?? 0;
  const minutesOf = (row: RosterRow): number =>
    Math.floor(Math.max(0, (round.endedAt ?? session.now()) - sinceOf(row)) / MINUTE_MS);
  const stuck = students
    .filter(({ lab }) => lab?.stuck)
    .sort((a, b) => sinceOf(a) - sinceOf(b))
    .map((row) => {
      const minutes = minutesOf(row);
      return {
        row,
        detail: `${row.lab?.stuck?.check}${minutes > 0 ? `, for ${plural(minutes, "minute")}` : ""}`,
      };
    });
  const waiting = students.filter(({ lab, here }) => here && !lab?.score).map((row) => ({ row }));
  return (
    <div class="stack">
      <p class="muted">
        These results come from the students' own machines. They are for help, not for marks.
      </p>
      {view.lab && <LabMistakes {...props} lab={view.lab} most={MISTAKES_SHOWN} />}
      <div class="race-lists">
        <section class="stack">
          <h3>Failing one check longest</h3>
          <StudentList
            kind={round.kind}
            label="Failing one check longest"
            lines={stuck}
            most={5}
            onOpen={onOpen}
          />
          {stuck.length === 0 && <p class="muted">Nobody is failing a check.</p>}
        </section>
        <section class="stack">
          <h3>No score yet{waiting.length > 0 && ` (${waiting.length})`}</h3>
          <StudentList kind={round.kind} label="No score yet" lines={waiting} most={5} onOpen={onOpen} />
          {waiting.length === 0 && <p class="muted">Everyone who is here has one.</p>}
        </section>
      </div>
    </div>
  );
}
