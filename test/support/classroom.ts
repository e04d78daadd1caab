import { applyChanges } from "../../shared/view.ts";
import { connect } from "./socket.ts";

/** Starts a class and gives the ways to drive it. `server` may be swapped for another that shares its store. */
export async function startClass(server, instructorKey = server.key) {
  const { code, token } = (await server.api("POST", "/api/classes", { token: instructorKey, body: {} })).body;
  return classOn(server, code, token);
}

export function classOn(server, code, token) {
  const as =
    (bearer) =>
    (method, path, body = undefined) =>
      server.api(method, `/api/classes/${code}${path}`, { token: bearer, body });
  const host = as(token);

  async function screen(bearer = undefined) {
    const client = await connect(server);
    await client.ask({ type: "join_class", class: code, token: bearer }, { type: "class" });
    return Object.assign(client, {
      /** The roster as its batches so far leave it. */
      rows() {
        const rows = new Map();
        for (const { full, rows: changed, gone } of client.ofType("roster")) {
          if (full) rows.clear();
          for (const { changes, ...row } of changed)
            rows.set(
              row.id,
              changes ? { ...row, board: applyChanges(rows.get(row.id).board, changes) } : row,
            );
          for (const id of gone) rows.delete(id);
        }
        return [...rows.values()];
      },
    });
  }

  const seatOf = (student) => ({
    ...student,
    call: as(student.token),
    me: async () => (await as(student.token)("GET", "/me")).body,
    vote: (ballot, choice) => as(student.token)("POST", "/votes", { ballot, choice }),
  });

  return {
    code,
    token,
    host,
    as,
    screen,
    seatOf,
    view: async () => (await as(undefined)("GET", "")).body,
    round: (mode, fields = {}) =>
      host("POST", "/rounds", { mode, kind: "battleship", map: { name: "good1" }, ...fields }),
    join: async (body = {}) => seatOf((await as(undefined)("POST", "/students", body)).body),
  };
}
