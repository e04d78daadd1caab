// A term's store in format 1, written directly because playing one takes an hour. Imports nothing of Vitest's.
import { join } from "node:path";
import Database from "libsql";
import { hashToken } from "../../server/base/secrets.ts";
import { GAMES } from "../../server/games/index.ts";
import { initialView } from "../../shared/view.ts";

const SCHEMA = `
  CREATE TABLE streams (
    stream TEXT PRIMARY KEY, position INTEGER NOT NULL, stamp TEXT NOT NULL, touched INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE entries (
    stream TEXT NOT NULL, position INTEGER NOT NULL, stamp TEXT NOT NULL, time INTEGER NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (stream, position)
  );
  PRAGMA user_version = 1;`;

const MAP = { rows: [...Array(9).fill("~".repeat(10)), "~~~~~BBBBB"], shots: 60 };
const VOTES_IN_AN_ENTRY = 20;
const ANY_GAME = "############";

export const HOST_TOKEN = "host";
export const tokenOf = (student) => `student ${student}`;
const square = (n) => `${Math.floor(n / 10)} ${n % 10}`;

/** The entries of a game of so many moves, but for its id and its origin. */
function playedGame(moves, time) {
  const actor = GAMES.battleship.actor(initialView(ANY_GAME, "battleship", time), null);
  const loaded = {
    type: "loaded",
    map: MAP,
    transitions: actor.send({ type: "LOAD", file: { map: MAP } }, time),
  };
  const commands = Array.from({ length: moves }, (_, n) => {
    const input = square(n);
    return JSON.stringify([
      { type: "command", id: `c${n}`, input, transitions: actor.send({ type: "ENTRY", input }, time) },
    ]);
  });
  return { loaded: JSON.stringify(loaded), commands };
}

/** Each lecture of each class is a race, with `moves` in every game, and a crowd game of `ballots` turns. */
export function writeReleasedTerm(folder, classes) {
  const db = new Database(join(folder, "crowsnest.db"));
  db.exec(`PRAGMA synchronous = OFF; BEGIN; ${SCHEMA}`);
  const insert = db.prepare("INSERT INTO entries VALUES (?, ?, ?, ?, ?)");
  const time = Date.now();
  const heads = new Map();
  const append = (stream, body) => {
    heads.set(stream, (heads.get(stream) ?? 0) + 1);
    insert.run([stream, heads.get(stream), `s${heads.get(stream)}`, time, body]);
  };
  let games = 0;

  for (const { code, students, lectures, ballots, moves } of classes) {
    const record = (...records) => append(`class:${code}`, JSON.stringify(records));
    const ids = Array.from({ length: students }, (_, n) => `s${String(n).padStart(11, "0")}`);
    const play = (links, played) => {
      const made = links.map((link) => {
        const id = `g${String(games++).padStart(11, "0")}`;
        const origin = JSON.stringify({
          type: "created",
          time,
          kind: "battleship",
          tokenHash: null,
          class: { code, ...link },
        });
        append(`game:${id}`, `[${origin},${played.loaded.replaceAll(ANY_GAME, id)}]`);
        return id;
      });
      // Move by move, so that the games' entries lie among each other as a real race's do.
      for (const body of played.commands)
        for (const id of made) append(`game:${id}`, body.replaceAll(ANY_GAME, id));
      return made;
    };
    const start = (mode, map, game) => {
      const plan = {
        mode,
        kind: "battleship",
        map,
        mapName: null,
        dealt: false,
        game,
        covered: false,
        voteSeconds: null,
        warning: null,
      };
      record({ type: "round_started", time, plan });
    };

    record({ type: "created", time, secret: code, hostHash: hashToken(HOST_TOKEN) });
    for (const [n, id] of ids.entries()) {
      const student = { id, name: `Student ${n}`, tokenHash: hashToken(tokenOf(n)), joinedAt: time };
      record({ type: "student_saved", student });
    }
    for (let lecture = 0; lecture < lectures; lecture++) {
      start("race", MAP, null);
      const raced = play(
        ids.map((student) => ({ round: 2 * lecture + 1, student })),
        playedGame(moves, time),
      );
      record({ type: "seated", seats: ids.map((id, n) => [id, raced[n]]) });
      record({ type: "round_ended", time });

      start("crowd", null, play([{ round: 2 * lecture + 2 }], playedGame(ballots, time))[0]);
      for (let turn = 0; turn < ballots; turn++) {
        record({ type: "ballot_opened", after: 2 + turn });
        const votes = ids.map((id, n) => ({
          type: "voted",
          votes: [[id, square(turn + (n % 2) * (n % 40))]],
        }));
        while (votes.length > 0) record(...votes.splice(0, VOTES_IN_AN_ENTRY));
        record({ type: "ballot_closed", entry: square(turn), tied: [] });
        record({ type: "ballot_settled", seq: 3 + turn, message: "MISS!" });
      }
      record({ type: "round_ended", time });
    }
  }
  db.exec(
    `INSERT INTO streams SELECT stream, max(position), 's' || max(position), ${time} FROM entries GROUP BY stream`,
  );
  db.exec("COMMIT; PRAGMA journal_mode = WAL");
  db.close();
}
