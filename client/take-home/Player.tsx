import "../game/replay/timeline.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { clamp } from "../board/geometry.ts";
import { isPressable, useKeys } from "../browser/keys.ts";
import { StepButtons } from "../game/replay/StepButtons.tsx";
import { SavePicture } from "../game/sharing/SavePicture.tsx";
import { SlideView } from "./SlideView.tsx";
import { type Slide, slidesOf } from "./slides.ts";
import type { OpenedGame } from "./unpack.ts";

const STEP_MS = 800;
const QUESTION_MS = 3000;
const MS_A_CHARACTER = 60;

function timeFor({ caption = "", ballot }: Slide): number {
  return STEP_MS + caption.length * MS_A_CHARACTER + (ballot?.purpose === "prediction" ? QUESTION_MS : 0);
}

/** Steps through a recording that has at least one game. */
export function Player({ title, games }: { title: string; games: OpenedGame[] }): VNode | null {
  const slides = useMemo(() => games.flatMap(slidesOf), [games]);
  const captioned = useMemo(() => slides.some(({ caption }) => caption), [slides]);
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(false);
  const last = slides.length - 1;
  const slide = slides[at] as Slide;
  const game = games[slide.game] as OpenedGame;
  const view = useMemo(() => game.history.viewAt(slide.seq), [slide]);

  function move(to: (from: number) => number): void {
    setPlaying(false);
    setAt((from) => clamp(to(from), 0, last));
  }
  function togglePlay(): void {
    if (!playing && at === last) setAt(0);
    setPlaying(!playing);
  }
  const back = (): void => move((from) => from - 1);
  const forward = (): void => move((from) => from + 1);
  const rewind = (): void => move(() => 0);

  useEffect(() => {
    if (!playing) return;
    if (at === last) return setPlaying(false);
    const timer = setTimeout(() => setAt(at + 1), timeFor(slide));
    return () => clearTimeout(timer);
  }, [playing, at]);
  useKeys(({ key }, target) => {
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: back,
      PageUp: back,
      ArrowRight: forward,
      PageDown: forward,
      Home: rewind,
      End: () => move(() => last),
      ...(!isPressable(target) && { " ": togglePlay }),
    };
    const act = target.matches("select") ? undefined : actions[key];
    act?.();
    return act !== undefined;
  });

  if (!view) return null;
  const buttons = [
    ["start", "To the start", "Home", rewind],
    ["back", "Step back", "←", back],
    [playing ? "pause" : "play", playing ? "Pause" : "Play the replay", "Space", togglePlay],
    ["forward", "Step forward", "→", forward],
  ] as const;
  return (
    <div class="page wide projector take-home">
      <header class="header">
        <h1>{title}</h1>
        {games.length > 1 && (
          <select
            aria-label="Game"
            value={slide.game}
            onChange={({ currentTarget: { value } }) =>
              move(() => slides.findIndex((each) => each.game === Number(value)))
            }
          >
            {games.map((each, index) => (
              <option key={each.title} value={index}>
                {each.title}
              </option>
            ))}
          </select>
        )}
        <SavePicture view={view} class="small" />
      </header>
      <main>
        <SlideView game={game} slide={slide} view={view} captioned={captioned} />
      </main>
      <section class="timeline" aria-label="Replay">
        <StepButtons buttons={buttons} />
        <div class="timeline-track">
          <input
            type="range"
            aria-label="Timeline"
            min={0}
            max={last}
            value={at}
            onInput={({ currentTarget: { valueAsNumber } }) => move(() => valueAsNumber)}
          />
          <span>{`${at + 1} / ${last + 1}`}</span>
        </div>
      </section>
    </div>
  );
}
