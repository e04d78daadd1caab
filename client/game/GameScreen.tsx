import "./screen.css";
import type { ComponentChildren, VNode } from "preact";
import { sizeOf } from "../../shared/base/grid.ts";
import { FACTS } from "../../shared/games/index.ts";
import { urlOf } from "../browser/navigation.ts";
import { Icon } from "../components/Icon.tsx";
import { Page, Problem } from "../components/Page.tsx";
import { type PanelName, Panels, PanelToggles } from "./panels/Panels.tsx";
import type { GameFeed, GameSession } from "./session/session.ts";

/** A board this many times as wide as it is high takes the whole width, with the panels beneath. */
const WIDE_BOARD = 4;

export function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  // The browser may say no, and then nothing changes.
  change?.catch(() => {});
}

export function FullScreenButton({ shortcut }: { shortcut?: string }): VNode | null {
  if (!document.fullscreenEnabled) return null;
  return (
    <button
      type="button"
      class="small quiet"
      aria-label="Full screen"
      title={shortcut ? `Full screen (${shortcut})` : "Full screen"}
      onClick={toggleFullScreen}
    >
      <Icon name="expand" />
    </button>
  );
}

function Audience({ session }: { session: GameSession }): VNode {
  return (
    <span class="badge audience">
      <Icon name="eye" />
      {session.spectators.value.toLocaleString("en")} <span>watching</span>
    </span>
  );
}

interface ScreenProps {
  session: GameSession;
  /** What the panels show. */
  feed: GameFeed;
  activity: "Playing" | "Watching";
  /** A program's own output, which takes the place of the statechart and the machine's console. */
  output?: VNode;
  children: ComponentChildren;
}

/** The frame of the play and watch pages: the game on the left, its panels on the right. */
export function GameScreen({ session, feed, activity, output, children }: ScreenProps): VNode {
  const failure = session.failure.value;
  const kind = session.view.value?.kind;
  if (failure?.code === "not_found") {
    return <Problem title="No such game">It has been deleted, or the link has a slip in it.</Problem>;
  }
  if (failure) {
    return (
      <Problem title="This game cannot be joined">
        {failure.message} <a href={urlOf(`watch/${session.id}`)}>Watch it instead.</a>
      </Problem>
    );
  }
  const title = `${activity} ${kind ? FACTS[kind].title : "a game"}`;
  const { rows, cols } = sizeOf(session.view.value?.board ?? []);
  const only: PanelName[] | undefined = output && ["link", "console"];
  const header = (
    <>
      <h1>
        <span>{activity}</span> {kind && FACTS[kind].title}
      </h1>
      <Audience session={session} />
      <div class="screen-tools">
        <PanelToggles only={only} />
        <FullScreenButton shortcut={activity === "Watching" ? "F" : undefined} />
      </div>
    </>
  );
  return (
    <Page
      title={title}
      header={header}
      class={`wide screen ${cols > rows * WIDE_BOARD ? "screen-long" : ""}`}
    >
      <div class="screen-game">{kind ? children : <p class="muted problem">Joining the game…</p>}</div>
      <Panels feed={feed} only={only} output={output} />
    </Page>
  );
}
