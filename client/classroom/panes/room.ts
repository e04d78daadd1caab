import { useLayoutEffect } from "preact/hooks";
import type { Square } from "../../../shared/base/grid.ts";
import type { RoundView } from "../../../shared/classroom.ts";
import { showsMap } from "../../../shared/panes.ts";
import type { RoundFile } from "../../../shared/presenting.ts";
import { type Replay, useReplay } from "../../game/replay/replay.ts";
import type { GameFeed, GameSession } from "../../game/session/session.ts";
import { type Requested, useRequest } from "../../net/request.ts";
import type { ClassSession } from "../class-session.ts";

export function moveTo(replay: Replay, showing: number | null): void {
  replay.position.value = showing;
  void replay.fill();
}

/** The round's game at the moment that the host has the room look at. */
export function useRoomFeed(game: GameSession, { showing }: RoundView): GameFeed {
  const replay = useReplay(game, showing);
  useLayoutEffect(() => moveTo(replay, showing), [replay, showing]);
  return replay;
}

export function pointedSquare({ pointer }: RoundView): Square | null {
  return pointer && { row: pointer[0], col: pointer[1] };
}

/** The round's file, while a pane shows it. */
export function useRoundFile(session: ClassSession, { game, panes }: RoundView): Requested<RoundFile> {
  const wanted = panes.some(showsMap);
  const file = useRequest(wanted ? game : null, () => session.call<RoundFile>("GET", "/round/file"));
  return { ...file, value: wanted && file.value?.game === game ? file.value : null };
}
