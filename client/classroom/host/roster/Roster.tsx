import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../../shared/base/words.ts";
import type { RosterRow } from "../../../../shared/classroom.ts";
import type { ClassSession } from "../../class-session.ts";
import { Act, type HostProps, Opener, Setting } from "../parts/parts.tsx";
import { type OpenStudent, StudentList } from "./StudentList.tsx";

const SHOWN_AT_FIRST = 30;
const SEARCH_FROM = 10;
const RECENT_MS = 60_000;

/** As a `datetime-local` field wants it. */
function localText(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

function RemoveSince({ session, close }: { session: ClassSession; close: () => void }): VNode {
  const [moment, setMoment] = useState(() => localText(session.now() - RECENT_MS));
  const since = Math.max(0, new Date(moment).getTime());
  const leaving = session.rows.value.filter(({ joinedAt = 0 }) => joinedAt >= since);
  const names = leaving.slice(0, 8).map(({ name }) => name);
  return (
    <>
      <label class="field">
        <span>Joined since</span>
        <input
          type="datetime-local"
          step={1}
          value={moment}
          onInput={(event) => setMoment(event.currentTarget.value)}
        />
      </label>
      <p role="status">
        {leaving.length === 0
          ? "Nobody has joined since then."
          : `${names.join(", ")}${leaving.length > names.length ? " and others" : ""} will lose their seats and results.`}
      </p>
      <Act
        class="danger"
        disabled={leaving.length === 0}
        run={() => session.call("DELETE", `/students?since=${since}`).then(close)}
      >
        Remove {plural(leaving.length, "student")}
      </Act>
    </>
  );
}

function needsHost({ clash, typedName }: RosterRow): boolean {
  return Boolean(clash || typedName);
}

/** Those who need the host, and then the newest, since whoever needs renaming or removing has usually just arrived. */
export function Roster({ session, view, onOpen }: HostProps & { onOpen: OpenStudent }): VNode {
  const [search, setSearch] = useState("");
  const rows = session.rows.value;
  const sought = search.trim().toLowerCase();
  const lines = rows
    .filter(({ name, number = "", typedName = "" }) =>
      `${name} ${number} ${typedName}`.toLowerCase().includes(sought),
    )
    .reverse()
    .sort((a, b) => Number(needsHost(b)) - Number(needsHost(a)))
    .map((row) => ({ row }));
  return (
    <section class="card stack" aria-labelledby="roster">
      <div class="row">
        <h2 id="roster">{plural(rows.length, "student")}</h2>
        {rows.length > 0 && (
          <span class="badge good push">{rows.filter(({ online }) => online).length} here now</span>
        )}
      </div>
      <div class="row">
        <Setting session={session} view={view} name="locked">
          Lock joining
        </Setting>
        {rows.length > 0 && (
          <Opener label="Remove since…" title="Remove everyone who joined since" class="small push">
            {(close) => <RemoveSince session={session} close={close} />}
          </Opener>
        )}
      </div>
      {(rows.length >= SEARCH_FROM || search) && (
        <input
          type="search"
          aria-label="Find a student"
          placeholder="Find a name or number"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <StudentList
        kind={view.round?.kind}
        label="Students, newest first"
        lines={lines}
        most={SHOWN_AT_FIRST}
        onOpen={onOpen}
      />
      {lines.length === 0 && (
        <p class="muted">{sought ? "Nobody matches." : "Names appear here as students join."}</p>
      )}
    </section>
  );
}
