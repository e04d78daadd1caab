import type { RosterRow } from "../../../../shared/classroom.ts";

/** The host gets a row for each seat. This keeps one for each student: the seat in use, or else their newest. */
export function oneEach(rows: readonly RosterRow[]): RosterRow[] {
  const chosen = new Map<string, RosterRow>();
  const rank = ({ here, typedName, joinedAt = 0 }: RosterRow): number =>
    typedName || here ? Number.MAX_SAFE_INTEGER - Number(!typedName) : joinedAt;
  for (const row of rows) {
    const other = chosen.get(row.student ?? row.id);
    if (!other || rank(row) >= rank(other)) chosen.set(row.student ?? row.id, row);
  }
  return [...chosen.values()];
}

/** A student's other seats. */
export function otherSeats(rows: readonly RosterRow[], { id, student }: RosterRow): RosterRow[] {
  return rows.filter((row) => student !== undefined && row.student === student && row.id !== id);
}
