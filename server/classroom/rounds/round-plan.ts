import type { NewRoundBody } from "../../../shared/class-http.ts";
import { DEFAULT_VOTE_SECONDS } from "../../../shared/class-limits.ts";
import { FACTS, whyNoPart } from "../../../shared/games/index.ts";
import { foreignSetting } from "../../../shared/house-rules.ts";
import type { LabSetting } from "../../../shared/lab.ts";
import { BadMap, Refusal } from "../../base/errors.ts";
import { GAMES } from "../../games/index.ts";
import { judgeMap } from "../../games/maps.ts";
import { type MapSources, TOO_CROWDED } from "../../library/map-sources.ts";
import type { ReadMap } from "../../map-file/read.ts";
import type { RoundPlan } from "../core/state/round.ts";
import { leniencyWarning, warningFor } from "./warnings.ts";

export function labPlan({ kind, part, rules = {} }: LabSetting): RoundPlan {
  const { title } = FACTS[kind];
  if (!GAMES[kind].program) throw new Refusal("bad_message", `kind: there is no checker for ${title}.`);
  const why = whyNoPart(kind, part);
  if (why) throw new Refusal("bad_message", `part: ${why}`);
  const foreign = foreignSetting(kind, rules);
  if (foreign) throw new Refusal("bad_message", `rules: ${title} has no house rule ${foreign}.`);
  const lab = { part, rules: Object.keys(rules).length > 0 ? rules : undefined };
  const noGame = { map: null, mapName: null, game: null, voteSeconds: null, warning: null };
  return { mode: "lab", kind, dealt: false, covered: false, ...noGame, lab };
}

/** A round that is ready to start, but for the room's game. */
export interface PreparedRound {
  plan: RoundPlan;
  /** What the room's game is to be made from; null in a race. */
  roomFile: ReadMap | null;
}

/**
 * Stores nothing. A bad map makes no round, except in a demo, where watching it fail is the lesson.
 * A lesson carries its own maps with it, so a name in a lesson is always that of a bundled map.
 */
export async function prepareRound(
  maps: MapSources,
  request: NewRoundBody,
  from: "host" | "lesson",
): Promise<PreparedRound> {
  const { mode, kind, map, shots, shuffle = mode !== "demo", voteSeconds = DEFAULT_VOTE_SECONDS } = request;
  if (mode === "lab") return { plan: labPlan(request), roomFile: null };
  if (!map) throw new Refusal("bad_message", `map: a ${mode} needs a map.`);
  if (request.part !== undefined) throw new Refusal("bad_message", "part: only a lab is about one part.");
  const { file, bundled } = await maps.load(kind, map, {
    shots,
    rules: request.rules,
    strict: request.strict,
    listing: true,
    withOwn: from === "host",
  });
  const { map: valid, error } = judgeMap(kind, file);
  if (error && (mode !== "demo" || error.code === "not_found")) throw new BadMap(error);
  const dealt = shuffle && GAMES[kind].deal !== undefined && valid !== undefined;
  if (dealt && !(await maps.canDeal(kind, valid))) throw new BadMap(TOO_CROWDED);
  const roomFile = dealt && mode !== "race" ? await maps.dealOnce(kind, valid, true) : file;
  if (valid && !roomFile.map) throw new BadMap(TOO_CROWDED);

  const rulesWarning = valid ? await maps.rulesWarning(kind, valid) : null;
  const leniency = valid ? leniencyWarning(file) : null;
  const secrecy = valid && warningFor(kind, mode, { bundled, dealt });
  const warning = [rulesWarning, secrecy, leniency].filter(Boolean).join(" ") || null;
  const plan = {
    mode,
    kind,
    map: mode === "race" ? (valid ?? null) : null,
    mapName: "name" in map ? map.name : null,
    dealt,
    game: null,
    covered: mode === "race" && !dealt,
    voteSeconds: mode === "crowd" ? voteSeconds : null,
    warning,
    lenient: leniency !== null,
  };
  return { plan, roomFile: mode === "race" ? null : roomFile };
}
