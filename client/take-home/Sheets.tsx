import { render, type VNode } from "preact";
import { SlideView } from "./SlideView.tsx";
import type { OpenedRecording } from "./unpack.ts";

/** Each sheet has a canvas of its own, so a game of thousands of moves prints only the step on the screen. */
const MOST_SHEETS = 500;

function Sheets({ title, games, slides }: OpenedRecording): VNode {
  const captioned = slides.some(({ caption }) => caption);
  return (
    <>
      {slides.map((slide, index) => (
        <div key={index} class="page wide projector sheet">
          <main>
            <SlideView games={games} slide={slide} captioned={captioned} />
          </main>
          <p class="muted">{`${title} · ${index + 1} / ${slides.length}`}</p>
        </div>
      ))}
    </>
  );
}

/** While the browser prints, the page holds every slide, each on a sheet of its own. */
export function printOnRequest(recording: OpenedRecording): void {
  if (recording.slides.length > MOST_SHEETS) return;
  const sheets = document.body.appendChild(document.createElement("div"));
  sheets.className = "sheets";
  addEventListener("beforeprint", () => render(<Sheets {...recording} />, sheets));
  addEventListener("afterprint", () => render(null, sheets));
}
