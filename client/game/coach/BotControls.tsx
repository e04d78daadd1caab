import "./coach.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { BOT_PACE } from "../../../shared/bot-pace.ts";
import type { View } from "../../../shared/game.ts";
import { phaseOf } from "../../../shared/view.ts";
import type { BotStatus } from "../../../shared/workshop.ts";
import { Alert } from "../../components/Alert.tsx";
import { useAction } from "../../components/action.ts";
import { Icon } from "../../components/Icon.tsx";
import { GAMES } from "../../games/index.ts";
import { api } from "../../net/api.ts";
import { subscribe } from "../../net/connection.ts";
import { useRequest } from "../../net/request.ts";
import { PaceSelect } from "./PaceSelect.tsx";

export interface BotControlsProps {
  view: View;
  /** The owner's, or the host's for a demo's game. */
  token: string;
}

function Controls({ view, token }: BotControlsProps): VNode {
  const path = `api/games/${view.game}/bot`;
  const running = useSignal(false);
  const [pace, setPace] = useState(BOT_PACE.usual);
  const action = useAction();

  function show(status: BotStatus | null): void {
    if (status) running.value = status.pace !== null;
    if (status?.pace) setPace(status.pace);
  }
  // Another tab may start or stop it, also while this one is offline.
  const [news, setNews] = useState(0);
  const asked = useRequest(`${path} ${news}`, () => api<BotStatus>("GET", path, { token }));
  useEffect(() => show(asked.value), [asked.value]);
  useEffect(
    () =>
      subscribe({
        opened: () => {},
        received(message) {
          if (message.type === "bot" || message.type === "joined") setNews((count) => count + 1);
        },
      }),
    [],
  );

  // Requests take turns, so that none is dropped or overtaken: Stop comes after a change of pace, and wins.
  const turn = useRef(Promise.resolve());
  function inTurn(request: () => Promise<BotStatus> | null): void {
    turn.current = turn.current.then(() => action.run(async () => show(await request())));
  }
  const start = (wanted: number): Promise<BotStatus> => api("PUT", path, { token, body: { pace: wanted } });
  const toggle = (): void => inTurn(running.value ? () => api("DELETE", path, { token }) : () => start(pace));
  function changePace(wanted: number): void {
    setPace(wanted);
    inTurn(() => (running.value ? start(wanted) : null));
  }

  return (
    <div class="bot-controls">
      <button type="button" class="small" onClick={toggle}>
        <Icon name={running.value ? "pause" : "play"} />
        {running.value ? "Stop the bot" : "Let the bot play"}
      </button>
      <PaceSelect pace={pace} onPace={changePace} />
      <Alert text={action.error?.message} />
    </div>
  );
}

/** Starts, paces and stops the server's bot, which plays on when this page is closed. */
export default function BotControls(props: BotControlsProps): VNode | null {
  const { game, kind, state } = props.view;
  return GAMES[kind].hints && phaseOf(state) === "playing" ? <Controls key={game} {...props} /> : null;
}
