import type { Transition } from "../../shared/game.ts";
import type { RecordedGame, Slide, Step } from "../../shared/recording.ts";
import { initialView } from "../../shared/view.ts";
import { ViewHistory } from "../game/session/history.ts";

export interface OpenedGame extends RecordedGame {
  history: ViewHistory;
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
  return { ...recorded, history };
}

/** Gives each step of a run of moves a slide of its own. */
export function unpackSlides(slides: readonly Slide[]): Slide[] {
  return slides.flatMap(({ through, ...slide }) =>
    Array.from({ length: (through ?? slide.seq) - slide.seq + 1 }, (_, at) => ({
      ...slide,
      seq: slide.seq + at,
    })),
  );
}

export interface OpenedRecording {
  title: string;
  games: OpenedGame[];
  slides: Slide[];
}
