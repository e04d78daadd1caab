import "./panels.css";
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { urlOf } from "../../browser/navigation.ts";
import { stored } from "../../browser/storage.ts";
import { Icon } from "../../components/Icon.tsx";
import type { GameFeed } from "../session/session.ts";
import { Statechart } from "../statechart/Statechart.tsx";
import { ConsolePane } from "./ConsolePane.tsx";
import { WatchLink } from "./WatchLink.tsx";

const PANELS = {
  link: { title: "Watch link", icon: "link" },
  statechart: { title: "Statechart", icon: "chart" },
  console: { title: "Console", icon: "console" },
} as const;

export type PanelName = keyof typeof PANELS;

const ALL = Object.keys(PANELS) as PanelName[];
const roomy = matchMedia("(min-width: 60rem)").matches;

function remembered(name: PanelName): Signal<boolean> {
  const choice = stored.get(`panel:${name}`);
  return signal(choice ? choice === "shown" : roomy || name === "link");
}

const shown = {
  link: remembered("link"),
  statechart: remembered("statechart"),
  console: remembered("console"),
};

export function togglePanel(name: PanelName): void {
  shown[name].value = !shown[name].value;
  stored.set(`panel:${name}`, shown[name].value ? "shown" : "hidden");
}

/** `only` limits the choice: a class's pages, say, have no watch link. */
export function PanelToggles({ only = ALL }: { only?: PanelName[] }): VNode {
  return (
    <fieldset class="panel-toggles" aria-label="Panels">
      {only.map((name) => (
        <button
          key={name}
          type="button"
          class="small quiet"
          aria-pressed={shown[name].value}
          title={PANELS[name].title}
          onClick={() => togglePanel(name)}
        >
          <Icon name={PANELS[name].icon} />
          <span>{PANELS[name].title}</span>
        </button>
      ))}
    </fieldset>
  );
}

interface PanelsProps {
  feed: GameFeed;
  only?: PanelName[];
  /** Shown as the console, in place of the machine's. */
  output?: VNode;
}

/** A column of the panels that are switched on; nothing if none is. */
export function Panels({ feed, only = ALL, output }: PanelsProps): VNode | null {
  const game = feed.shown.value?.game;
  const open = only.filter((name) => shown[name].value);
  if (!game || open.length === 0) return null;
  return (
    <div class="panels">
      {open.map((name) => (
        <section key={name} class={`card panel panel-${name}`} aria-label={PANELS[name].title}>
          {name !== "link" && <h2>{output ? "The program's output" : PANELS[name].title}</h2>}
          {name === "link" && <WatchLink game={game} />}
          {name === "statechart" && <Statechart feed={feed} />}
          {name === "console" && output}
          {name === "console" && !output && (
            <>
              <a class="panel-action" href={urlOf(`api/games/${game}/transcript.txt`)} download>
                Download transcript
              </a>
              <ConsolePane feed={feed} />
            </>
          )}
        </section>
      ))}
    </div>
  );
}
