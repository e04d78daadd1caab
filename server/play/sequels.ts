import type { View } from "../../shared/game.ts";
import type { BranchBody, PlayAgainBody } from "../../shared/http.ts";
import { Refusal } from "../base/errors.ts";
import { present } from "../base/present.ts";
import { GAMES } from "../games/index.ts";
import { judgeMap } from "../games/maps.ts";
import { refuseForeignRules } from "../games/workshop.ts";
import type { MapSources } from "../library/map-sources.ts";
import type { Charge } from "./footprint.ts";
import type { Games, NewGameOptions } from "./games.ts";
import type { LiveGame } from "./live-game.ts";

interface Parts {
  games: Games;
  maps: MapSources;
}

export interface SequelRequest {
  instructor: boolean;
  /** Refuses unless the caller may make a game, and gives the way to charge for its size. */
  allow(): Promise<Charge>;
  /** The hash of the new game's token. */
  tokenHash: string;
}

/** Where a game's spectators have got to by following it, if they have left it. */
async function latestSequel({ games }: Parts, source: LiveGame): Promise<LiveGame | null> {
  const seen = new Set<string>();
  let latest: LiveGame | null = null;
  for (let id = source.view.next; id && !seen.has(id); id = latest.view.next) {
    seen.add(id);
    const sequel = await games.open(id);
    if (!sequel) break;
    latest = sequel;
  }
  return latest;
}

/**
 * Makes a game that follows `source`, and takes its spectators along, from an earlier sequel too.
 * The game on a class's projector is followed within its round; any other of a class's games gives the host a copy
 * outside the class, and is left as it is.
 */
async function follow(
  app: Parts,
  source: LiveGame,
  { allow, tokenHash }: SequelRequest,
  create: (options: NewGameOptions) => Promise<View>,
): Promise<View> {
  const link = source.history.origin.class;
  const roomGame = source.supervisor?.isRoomGame(source.id) ?? false;
  // A class's host is not charged, even for a copy outside the class.
  const payer = link && roomGame ? { class: link } : { charge: link ? () => {} : await allow() };
  const view = await source.heldDuring(create({ tokenHash, ...payer }));
  // Those who watch a program stay with it.
  if (view.error || source.history.program || (link && !roomGame)) return view;
  try {
    if (roomGame) await source.heldDuring(present(source.supervisor).moveRoom(source.history, view.game));
    else await (await source.heldDuring(latestSequel(app, source)))?.leadTo(view.game);
  } catch (error) {
    // The new game is deleted only after a definite refusal. If the store did not answer, the class may have moved to
    // it.
    if (error instanceof Refusal && error.code !== "unavailable") await app.games.remove(view.game);
    throw error;
  }
  await source.leadTo(view.game);
  return view;
}

export function branchGame(
  app: Parts,
  source: LiveGame,
  body: BranchBody,
  request: SequelRequest,
): Promise<View> {
  const { seq, rules } = body;
  refuseForeignRules(source.view.kind, rules);
  if (seq > source.view.seq) {
    throw new Refusal("bad_message", `seq: the game has only reached step ${source.view.seq}.`);
  }
  return follow(app, source, request, (options) => app.games.branch(source, body, options));
}

export function playAgain(
  app: Parts,
  source: LiveGame,
  body: PlayAgainBody,
  request: SequelRequest,
): Promise<View> {
  const { view, map: oldMap, origin } = source.history;
  const { kind = view.kind, strict, rules = kind === view.kind ? view.rules : undefined } = body;
  const sameMap = oldMap && kind === view.kind ? { text: GAMES[kind].format.write(oldMap.rows) } : undefined;
  const map = body.map ?? sameMap;
  if (!map) throw new Refusal("bad_message", "map: there is no map of this kind to play again, so name one.");
  const shots = body.shots ?? (body.map ? undefined : oldMap?.shots);
  const withOwn = request.instructor || origin.class !== undefined;

  return follow(app, source, request, async (options) => {
    if (options.class && kind !== view.kind) {
      throw new Refusal("bad_message", "kind: a round keeps to one game. Start a new round instead.");
    }
    const { file } = await app.maps.load(kind, map, {
      shots,
      strict,
      rules,
      withOwn,
      listing: Boolean(options.class),
    });
    const shuffle = body.shuffle ?? (options.class !== undefined && source.supervisor?.dealsShips);
    const toDeal = shuffle && GAMES[kind].deal && judgeMap(kind, file).map;
    const dealt = toDeal ? await app.maps.dealOnce(kind, toDeal, withOwn) : file;
    const sameFile = options.class && !body.map && !toDeal;
    return app.games.create(
      kind,
      dealt,
      sameFile ? { ...options, listing: source.history.listing } : options,
    );
  });
}
