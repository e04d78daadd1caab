import type { VNode } from "preact";
import { startPlaying } from "../session/own-games.ts";
import BotControls from "./BotControls.tsx";
import Coach, { type CoachProps } from "./Coach.tsx";

/** The coach and the bot, for a game's owner. */
export default function PlayerAids({ view, token, onDraw }: CoachProps): VNode {
  const branch = (seq: number): Promise<void> =>
    startPlaying(`api/games/${view.game}/branch`, { seq }, token);
  return (
    <div class="aids">
      <Coach view={view} token={token} onDraw={onDraw} onBranch={branch} />
      <BotControls view={view} token={token} />
    </div>
  );
}
