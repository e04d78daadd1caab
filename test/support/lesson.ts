import { expect } from "vitest";
import { startClass } from "./classroom.ts";

/** Four shots sink pond's three ship squares only if nothing is fired off the script. */
export const SHORT_LESSON = `title: Short
steps:
  - start: { kind: battleship, map: pond, shots: 3 }
    say: First caption
    note: First note
  - enter: 1 1
    point: 1 1
  - ask: 1 2
    say: Asking
    reveal: Answered
    note: Second note
  - enter: 3 3
    expect: won
  - start: { kind: pirates, map: open-water }
    panes: [array]
  - enter: e
    hold: true
  - say: Last caption
`;

/** The short lesson's last press. */
export const LAST = 8;

/** The ways to give a class's lesson through `room`'s server. */
export function giving(server, room) {
  const view = async () => (await room.host("GET", "")).body;
  const send = async (path, more = {}) => {
    const answer = await room.host("POST", `/lesson/${path}`, { at: (await view()).lesson.at, ...more });
    expect(answer.body.error).toBeUndefined();
    return answer.body;
  };
  const repeat =
    (path) =>
    async (times = 1) => {
      for (let press = 1; press < times; press++) await send(path);
      return send(path);
    };
  const get = async (path) => (await server.api("GET", `/api/games/${path}`)).body;
  return {
    ...room,
    server,
    hostView: view,
    next: repeat("next"),
    back: repeat("back"),
    jump: (to) => send("jump", { to }),
    game: async () => get((await view()).round.game),
    entriesOf: async (game) =>
      (await get(`${game}/transitions`)).transitions.flatMap(({ entry }) => entry ?? []),
    enter: async (input) =>
      server.api("POST", `/api/games/${(await view()).round.game}/commands`, {
        token: room.token,
        body: { input },
      }),
  };
}

export async function startLesson(server, body: object = { text: SHORT_LESSON }) {
  const room = await startClass(server);
  expect((await room.host("PUT", "/lesson", body)).body.error).toBeUndefined();
  return giving(server, room);
}
