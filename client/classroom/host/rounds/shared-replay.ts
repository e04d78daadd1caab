import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../../shared/base/words.ts";
import type { RoundView } from "../../../../shared/classroom.ts";
import { type Replay, useReplay } from "../../../game/replay/replay.ts";
import type { GameSession } from "../../../game/session/session.ts";
import type { ClassSession } from "../../class-session.ts";
import { moveTo } from "../../panes/room.ts";

/** Spaces out a drag's requests, each of which is stored and sent to the whole room. */
const DRAG_MS = 200;

/** A replay whose moment is the room's: moving it moves the room, and it follows the host's other devices. */
export function useSharedReplay(session: ClassSession, { showing }: RoundView, game: GameSession): Replay {
  const replay = useReplay(game, showing);
  const [sending, setSending] = useState(false);
  const told = useRef(showing);

  useLayoutEffect(() => {
    if (sending) return;
    told.current = showing;
    moveTo(replay, showing);
  }, [replay, showing, sending]);

  useEffect(() => {
    let [busy, wanted] = [false, true];
    async function send(): Promise<void> {
      busy = true;
      setSending(true);
      try {
        while (wanted && replay.position.peek() !== told.current) {
          told.current = replay.position.peek();
          await session.call("PATCH", "/round", { showing: told.current });
          await new Promise((resolve) => setTimeout(resolve, DRAG_MS));
        }
      } catch (error) {
        replay.pause();
        replay.error.value = `The room did not follow. ${messageOf(error)}`;
      }
      busy = false;
      setSending(false);
    }
    const stop = replay.position.subscribe((position) => {
      if (position === told.current) return;
      // The last moment is the live one, from which the host can play on.
      if (position === replay.end && !replay.playing.peek()) replay.goLive();
      else if (!busy) void send();
    });
    return () => {
      wanted = false;
      stop();
    };
  }, [replay]);
  return replay;
}
