import type { VNode } from "preact";
import { startPlaying } from "../session/own-games.ts";
import BotControls from "./BotControls.tsx";
import Coach, { type CoachProps } from "./Coach.tsx";

/** The coach and the bot, for a game's owner. */
export default function PlayerAids(props: CoachProps): VNode {
  const { view, token } = props;
  const branch = (seq: number): Promise<void> =>
    startPlaying(`api/games/${view.game}/branch`, { seq }, token);
  return (
    <div class="aids">
      <Coach {...props} onBranch={branch} />
      <BotControls view={view} token={token} />
    </div>
  );
}
