import { parse } from "csv-parse/sync";
import { classOn, startClass } from "./classroom.ts";
import { play, serve } from "./server.ts";

/** The four shots that win `good1`, and four that miss. */
export const SHIPS = ["2 0", "4 4", "5 4", "6 6"];
export const WATER = ["0 0", "0 1", "0 2", "0 3"];

export async function tableOf(room, file = "results.csv") {
  return parse((await room.host("GET", `/${file}`)).body, { columns: true, bom: true });
}

/** A class on a server whose clock moves only by `wait`. After `restart`, `server` and `room` are the new ones. */
export async function timedClass(settings = undefined) {
  let time = 1_800_000_000_000;
  const options = { now: () => time, publicUrl: "http://crowsnest.test" };
  const server = await serve(options);
  const lab = {
    server,
    room: await startClass(server),
    now: options.now,
    wait(seconds) {
      time += Math.round(seconds * 1000);
    },
    async restart(secondsAway = 0) {
      await lab.server.stop();
      lab.wait(secondsAway);
      lab.server = await serve({ ...options, data: server.data });
      lab.room = classOn(lab.server, lab.room.code, lab.room.token);
    },
    me: (student) => lab.room.seatOf(student).me(),
    vote: (student, ballot, choice) => lab.room.seatOf(student).vote(ballot, choice),
    /** Entries in a student's own game. */
    race: async (student, ...inputs) =>
      play(lab.server, { id: (await lab.me(student)).game, token: student.token }, ...inputs),
    roomGame: async () => ({ id: (await lab.room.view()).round.game, token: lab.room.token }),
    /** The host's entries in the room's game. */
    enter: async (...inputs) => play(lab.server, await lab.roomGame(), ...inputs),
    /** `path` is `again` or `branch`. Resolves with the new game's id. */
    async sequel(path, body = {}) {
      const { id, token } = await lab.roomGame();
      return (await lab.server.api("POST", `/api/games/${id}/${path}`, { token, body })).body.id;
    },
    /** Asks about an entry, takes `[student, choice]` answers and reveals. */
    async ask(input, ...answers) {
      const { ballot } = (await lab.room.host("POST", "/ballot", { input })).body;
      for (const [student, choice] of answers) await lab.vote(student, ballot.id, choice);
      await lab.room.host("POST", "/ballot/close", { ballot: ballot.id });
    },
    /** The named columns of each row, joined by commas. */
    columns: async (file, ...names) =>
      (await tableOf(lab.room, file)).map((row) => names.map((name) => row[name]).join()),
  };
  if (settings) await lab.room.host("PATCH", "", settings);
  return lab;
}
