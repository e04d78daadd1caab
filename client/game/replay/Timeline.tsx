import "./timeline.css";
import type { ComponentChildren, VNode } from "preact";
import { isPressable, takesKeys, useKeys } from "../../browser/keys.ts";
import { offline } from "../../net/status.ts";
import { type Replay, SPEEDS } from "./replay.ts";
import { StepButtons } from "./StepButtons.tsx";

/** For a page whose arrow keys do not steer. */
export function useReplayKeys(replay: Replay): void {
  useKeys((event, target) => {
    if (takesKeys(target) && !target.matches("[type=range]")) return false;
    const stride = event.shiftKey ? 10 : 1;
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: () => replay.step(-stride),
      ArrowRight: () => replay.step(stride),
      Home: () => replay.seek(0),
      End: () => replay.goLive(),
      "+": () => replay.changeSpeed(1),
      "=": () => replay.changeSpeed(1),
      "-": () => replay.changeSpeed(-1),
      ...(!isPressable(target) && { " ": () => replay.togglePlay() }),
    };
    actions[event.key]?.();
    return event.key in actions;
  });
}

interface TimelineProps {
  replay: Replay;
  /** Goes above the track. */
  marks?: ComponentChildren;
  /** These go on a line below: actions on the moment shown. */
  children?: ComponentChildren;
}

/** The replay's controls. */
export function Timeline({ replay, marks, children }: TimelineProps): VNode {
  const { seq, end, live } = replay;
  const playing = replay.playing.value;
  const ended = replay.session.runEnded.value;
  const goingOn = !ended && !offline.value;
  const now = goingOn ? "Live" : ended ? "Ended" : "Latest";
  const back = ended ? "To the end" : "Back to live";
  const buttons = [
    ["start", "To the start", "Home", () => replay.seek(0)],
    ["back", "Step back", "←", () => replay.step(-1)],
    [playing ? "pause" : "play", playing ? "Pause" : "Play the replay", "Space", () => replay.togglePlay()],
    ["forward", "Step forward", "→", () => replay.step(1)],
  ] as const;
  return (
    <section class="timeline" aria-label="Replay">
      <StepButtons buttons={buttons} small />
      <div class="timeline-track">
        {marks}
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Step ${seq} of ${end}`}
          min={0}
          max={end}
          value={seq}
          onInput={(event) => replay.scrub(event.currentTarget.valueAsNumber)}
        />
        <span>{replay.loading.value ? "Loading…" : `${seq} / ${end}`}</span>
      </div>
      <select
        aria-label="Replay speed"
        value={replay.speed.value}
        onChange={(event) => {
          replay.speed.value = Number(event.currentTarget.value);
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <button
        type="button"
        class={`small timeline-live ${live ? "quiet" : "primary"}`}
        data-live={live && goingOn}
        title={`${back} (End)`}
        onClick={() => replay.goLive()}
      >
        {live ? now : back}
      </button>
      {children && <div class="row timeline-actions">{children}</div>}
      {replay.error.value && (
        <p class="notice bad timeline-actions" role="alert">
          {replay.error.value}
        </p>
      )}
    </section>
  );
}
