import { present } from "../../base/present.ts";
import { derivedId } from "../../base/secrets.ts";
import type { LiveGame } from "../../play/live-game.ts";
import type { Lesson } from "../core/state/lesson.ts";
import type { RoundPlan } from "../core/state/round.ts";
import { entriesUpTo, pressesOf } from "../core/state/script.ts";
import { prepareRound } from "../rounds/round-plan.ts";
import type { ClassParts } from "./parts.ts";

/** Plays the script's entries from number `from` on. Their ids are the same on every server, so each is played once. */
export async function playEntries(
  game: LiveGame,
  name: string,
  entries: readonly string[],
  from: number,
): Promise<void> {
  await Promise.all(
    entries
      .slice(from)
      .map((input, index) => game.command({ id: `lesson ${name} ${from + index}`, input }, "class")),
  );
}

/**
 * Prepares the round that press `to` is in, and plays its game up to that press. A race and a lab have none.
 * The same `name` gives the same game, so this can be raced, or begun again after a crash.
 */
export async function scriptedGame(
  { liveClass, games, maps }: ClassParts,
  { id: lesson, script }: Lesson,
  to: number,
  { round, name }: { round: number; name: string },
): Promise<{ plan: RoundPlan; game: LiveGame | null }> {
  const presses = pressesOf(script);
  const start = present(presses[present(presses[to - 1]).opening - 1]?.step.start);
  const { plan, roomFile } = await prepareRound(maps, start, "lesson");
  const id = derivedId(liveClass.context.secret, lesson, name, round);
  const link = { code: liveClass.code, round, echo: start.mode === "demo" };
  if (roomFile) await games.create(start.kind, roomFile, { id, tokenHash: null, class: link });
  const game = roomFile && (await games.open(id));
  if (game) await playEntries(game, name, entriesUpTo(script, to), 0);
  // A demo's author chose its map, and knows that students can look it up.
  const warning = start.mode === "demo" ? null : plan.warning;
  return { plan: { ...plan, warning, mapName: start.mapName, game: game?.id ?? null }, game };
}
