import type { Transition } from "../../shared/game.ts";
import type { RecordedGame, Step } from "../../shared/recording.ts";
import { initialView } from "../../shared/view.ts";
import { ViewHistory } from "../game/session/history.ts";

export interface OpenedGame extends RecordedGame {
  history: ViewHistory;
  end: number;
}

export async function unpack(recorded: RecordedGame, index: number): Promise<OpenedGame> {
  const bytes = Uint8Array.from(atob(recorded.steps), (character) => character.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const steps: Step[] = await new Response(unzipped).json();
  const game = `${index}`;
  const transitions = steps.map(
    (step, at): Transition => ({ ...step, type: "transition", game, seq: at + 1, time: 0 }),
  );
  const history = new ViewHistory(async () => ({ transitions, more: false }));
  history.reset(initialView(game, recorded.kind, 0), transitions);
  return { ...recorded, history, end: transitions.length };
}
