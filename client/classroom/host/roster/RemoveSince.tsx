import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../../shared/base/words.ts";
import type { ClassSession } from "../../class-session.ts";
import { Act } from "../parts/parts.tsx";
import { oneEach } from "./students.ts";

const RECENT_MS = 60_000;
const MOST_NAMED = 8;

/** As a `datetime-local` field wants it. */
function localText(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** Names whoever would lose their results, before anything is removed. */
export function RemoveSince({
  session,
  from,
  close,
}: {
  session: ClassSession;
  from?: number;
  close: () => void;
}): VNode {
  const [since, setSince] = useState(() => from ?? session.now() - RECENT_MS);
  const rows = session.rows.value;
  const seats = rows.filter(({ joinedAt = 0 }) => joinedAt >= since);
  const staying = new Set(
    rows.flatMap(({ student, joinedAt = 0 }) => (student && joinedAt < since ? student : [])),
  );
  const losing = oneEach(seats.filter(({ student }) => !staying.has(student ?? "")));
  const names = losing.slice(0, MOST_NAMED).map(({ name }) => name);
  return (
    <>
      <label class="field">
        <span>Joined since</span>
        <input
          type="datetime-local"
          step={1}
          defaultValue={localText(since)}
          onInput={(event) => setSince(Math.max(0, new Date(event.currentTarget.value).getTime()))}
        />
      </label>
      <p role="status">
        {seats.length === 0 && "Nobody has joined since then."}
        {losing.length > 0 &&
          `${names.join(", ")}${losing.length > names.length ? " and others" : ""} will lose their seats and results. `}
        {seats.some(({ student }) => staying.has(student ?? "")) &&
          "Those who have an earlier seat keep it, and all their results."}
      </p>
      <Act
        class="danger"
        disabled={seats.length === 0}
        run={() => session.call("DELETE", `/students?since=${since}`).then(close)}
      >
        Remove {plural(seats.length, seats.length === losing.length ? "student" : "seat")}
      </Act>
    </>
  );
}
