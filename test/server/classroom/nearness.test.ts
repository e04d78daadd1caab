import { expect, test } from "vitest";
import { progressOf } from "../../../server/classroom/core/state/progress.ts";
import { GAMES } from "../../../server/games/index.ts";
import { GameHistory } from "../../../server/play/game-history.ts";
import { pirates } from "../../../shared/games/pirates.ts";
import { withPlaces } from "../../../shared/leaderboard.ts";
import { initialView } from "../../../shared/view.ts";
import { enter } from "../games/play.ts";
import { seaWith } from "../games/seas.ts";

// The ship is 10 squares from the exit, with an iceberg to the north of its third square.
const rows = seaWith("B", "                *", "              P");

/** From transitions as format version 1 has them, which say nothing of the ship beside the board. */
function progressAfter(entries) {
  const actor = GAMES.pirates.actor(initialView("game", "pirates", 0), null);
  const made = [
    ...actor.send({ type: "LOAD", file: { map: { rows } } }, 0),
    ...[...entries].flatMap((input) => enter(actor, input)),
  ];
  const history = new GameHistory("game", { type: "created", time: 0, kind: "pirates", tokenHash: null });
  history.apply({
    type: "loaded",
    map: { rows },
    transitions: made.map(({ reason: _, ...stored }) => stored),
  });
  return progressOf(history, null);
}

test("games of Pirates that are not won rank by nearness to the exit, and then by fewest moves", () => {
  const racers = ["-----", "w", "een", "-eee", "eee", "e", "eeewn"].map((entries) => ({
    entries,
    progress: progressAfter(entries),
  }));
  const ranked = withPlaces("pirates", racers).map(({ racer: { entries, progress } }) => [
    entries,
    progress.state,
    pirates.score(progress),
  ]);
  expect(ranked).toEqual([
    ["eee", "playing.captain", "7 from the exit"],
    ["-eee", "playing.captain", "7 from the exit"],
    ["een", "lost", "8 from the exit"],
    ["eeewn", "lost", "8 from the exit"],
    ["e", "playing.captain", "9 from the exit"],
    ["-----", "playing.captain", "10 from the exit"],
    ["w", "playing.captain", "11 from the exit"],
  ]);
});
