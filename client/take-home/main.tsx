// The script of a downloaded replay or lecture. It is built apart from the pages, as one file.
import "../styles/base.css";
import "../styles/controls.css";
import "../browser/stray-taps.ts";
import { render } from "preact";
import type { Kind } from "../../shared/game.ts";
import type { Recording } from "../../shared/recording.ts";
import { supplyChart } from "../game/statechart/Statechart.tsx";
import { Player } from "./Player.tsx";
import "./take-home.css";
import { printOnRequest } from "./Sheets.tsx";
import { unpack, unpackSlides } from "./unpack.ts";

const { title, games, slides, charts }: Recording = JSON.parse(
  document.getElementById("recording")?.textContent ?? "",
);
const show = (page: Parameters<typeof render>[0]): void =>
  render(page, document.getElementById("app") as HTMLElement);
const say = (text: string): void => show(<main class="card problem">{text}</main>);

document.title = `${title} · Crowsnest`;
for (const [kind, chart] of Object.entries(charts)) supplyChart(kind as Kind, chart);
Promise.all(games.map(unpack)).then(
  (opened) => {
    const recording = { title, games: opened, slides: unpackSlides(slides) };
    if (slides.length === 0) return say("This class has had no lesson, no demo and no crowd game.");
    show(<Player {...recording} />);
    printOnRequest(recording);
  },
  () => say("This file could not be read. It is damaged, or this browser is too old."),
);
