import "./home.css";
import type { VNode } from "preact";
import { FACTS, KINDS } from "../../shared/games/index.ts";
import { urlOf } from "../browser/navigation.ts";
import { lazy } from "../components/lazy.tsx";
import { Page } from "../components/Page.tsx";
import { startPlaying } from "../game/session/own-games.ts";
import { MapPicker } from "../maps/MapPicker.tsx";
import { tokenFor } from "../net/tokens.ts";
import { GoOn } from "./GoOn.tsx";

const ClassCards = lazy(() => import("../classroom/HomeCard.tsx"));
const WorkshopCard = lazy(() => import("./WorkshopCard.tsx"));

const TITLES = new Intl.ListFormat("en").format(KINDS.map((kind) => FACTS[kind].title));

export default function Home(): VNode {
  const token = tokenFor("instructor");
  return (
    <Page class="home">
      <div class="home-intro">
        <h1>One plays. The whole room watches.</h1>
        <p class="muted">{TITLES}, live on every screen, with the state machine in plain sight.</p>
      </div>
      <GoOn />
      <section class="card stack" aria-labelledby="home-play">
        <h2 id="home-play">Play a game</h2>
        <MapPicker
          action="Play"
          token={token}
          onSubmit={(choice) => startPlaying("api/games", choice, token)}
        />
      </section>
      <div class="stack home-more">
        <ClassCards />
        <section class="card stack" aria-labelledby="home-check">
          <h2 id="home-check">Your own program</h2>
          <a class="button" href={urlOf("check")}>
            Get the checker
          </a>
        </section>
        <WorkshopCard />
      </div>
    </Page>
  );
}
