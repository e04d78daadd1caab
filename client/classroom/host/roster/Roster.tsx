import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../../shared/base/words.ts";
import { type HostProps, Opener, Setting } from "../parts/parts.tsx";
import { RemoveSince } from "./RemoveSince.tsx";
import { type OpenStudent, StudentList } from "./StudentList.tsx";
import { oneEach } from "./students.ts";

const SHOWN_AT_FIRST = 30;
const SEARCH_FROM = 10;

/** Those whose name waits for the host, and then the newest, since whoever needs renaming or removing has usually just arrived. */
export function Roster({ session, view, onOpen }: HostProps & { onOpen: OpenStudent }): VNode {
  const [search, setSearch] = useState("");
  const rows = oneEach(session.rows.value);
  const sought = search.trim().toLowerCase();
  const lines = rows
    .filter(({ name, number = "", typedName = "" }) =>
      `${name} ${number} ${typedName}`.toLowerCase().includes(sought),
    )
    .reverse()
    .sort((a, b) => Number(Boolean(b.typedName)) - Number(Boolean(a.typedName)))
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
