import "../game/replay/timeline.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Slide } from "../../shared/recording.ts";
import { clamp } from "../board/geometry.ts";
import { isPressable, useKeys } from "../browser/keys.ts";
import { StepButtons } from "../game/replay/StepButtons.tsx";
import { SavePicture } from "../game/sharing/SavePicture.tsx";
import { SlideView } from "./SlideView.tsx";
import type { OpenedRecording } from "./unpack.ts";

const STEP_MS = 800;
const QUESTION_MS = 3000;
const MS_A_CHARACTER = 60;

function timeFor({ caption = "", ballot }: Slide): number {
  return STEP_MS + caption.length * MS_A_CHARACTER + (ballot?.purpose === "prediction" ? QUESTION_MS : 0);
}

/** Steps through a recording that has at least one slide. */
export function Player({ title, games, slides }: OpenedRecording): VNode {
  const parts = useMemo(() => [...new Set(slides.map(({ part }) => part))], [slides]);
  const captioned = useMemo(() => slides.some(({ caption }) => caption), [slides]);
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(false);
  const last = slides.length - 1;
  const slide = slides[at] as Slide;
  const view = useMemo(() => games[slide.game ?? -1]?.history.viewAt(slide.seq), [slide]);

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
        {parts.length > 1 && (
          <select
            aria-label="Part"
            value={slide.part}
            onChange={({ currentTarget: { value } }) =>
              move(() => slides.findIndex((each) => each.part === value))
            }
          >
            {parts.map((part) => (
              <option key={part}>{part}</option>
            ))}
          </select>
        )}
        {view && <SavePicture view={view} class="small" />}
      </header>
      <main>
        <SlideView games={games} slide={slide} captioned={captioned} />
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
