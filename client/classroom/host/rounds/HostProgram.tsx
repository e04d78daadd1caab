import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Pane } from "../../../../shared/presenting.ts";
import { urlOf } from "../../../browser/navigation.ts";
import { useAction } from "../../../components/action.ts";
import DifferenceMark from "../../../game/program/DifferenceMark.tsx";
import ProgramConsole from "../../../game/program/ProgramConsole.tsx";
import ProgramStage from "../../../game/program/ProgramStage.tsx";
import { Timeline } from "../../../game/replay/Timeline.tsx";
import { useGameSession } from "../../../game/session/session.ts";
import type { ClassSession, RoundProps } from "../../class-session.ts";
import { Trouble } from "../../Trouble.tsx";
import { Pointed, usePointing } from "./Presenting.tsx";
import { useSharedReplay } from "./shared-replay.ts";

const LAYOUTS: [name: string, panes: Pane[]][] = [
  ["Boards", ["board"]],
  ["Output", ["console"]],
  ["Both", ["board", "console"]],
];

/** Starts a round that shows the game behind a link from `crowsnest run`. */
export function ShowProgram({
  session,
  onStarted,
}: {
  session: ClassSession;
  onStarted?: () => void;
}): VNode {
  const [link, setLink] = useState("");
  const action = useAction();
  async function show(): Promise<void> {
    const [, game] = /(?:^|\/watch\/)([a-z0-9]{12})\b/.exec(link.trim()) ?? [];
    if (!game) throw new Error("Paste the link that crowsnest run printed. It has /watch/ in it.");
    await session.call("POST", "/rounds/program", { game });
    setLink("");
    onStarted?.();
  }
  function submit(event: Event): void {
    event.preventDefault();
    void action.run(show);
  }
  return (
    <>
      <p>
        Play it with <code>crowsnest run</code> and <code>--server {urlOf("").replace(/\/$/, "")}</code>, then
        paste its link here. On your own machine, <code>--class {session.code}</code> saves the pasting.
      </p>
      <form class="inline-form" onSubmit={submit}>
        <label class="field">
          <span>The game's link</span>
          <input value={link} autocomplete="off" onInput={(event) => setLink(event.currentTarget.value)} />
        </label>
        <button type="submit">Show it</button>
      </form>
      <Trouble error={action.error} />
    </>
  );
}

/** A running demo of a program. Its terminal plays it, so the host only presents. */
export function HostProgram(props: RoundProps): VNode {
  const { session, round } = props;
  const game = useGameSession(round.game ?? "");
  const replay = useSharedReplay(session, round, game);
  const shown = replay.shown.value;
  const pointing = usePointing(props, shown);
  if (!shown) return <p class="muted">{game.failure.value?.message ?? "Finding the game…"}</p>;
  return (
    <div class="host-game">
      <div class="stack host-board">
        <ProgramStage session={game} view={shown} {...pointing.input} />
        <Pointed view={shown} pointing={pointing} />
      </div>
      <div class="stack host-controls">
        <p class="muted">Entries are typed in the terminal where the program runs.</p>
        <fieldset class="pane-choice">
          <legend>On the projector</legend>
          {LAYOUTS.map(([name, panes]) => (
            <button
              key={name}
              type="button"
              class="small"
              aria-pressed={panes.join() === round.panes.toSorted().join()}
              onClick={() => session.commands.send(() => ["PATCH", "/round", { panes }])}
            >
              {name}
            </button>
          ))}
        </fieldset>
        <ProgramConsole session={game} view={shown} />
      </div>
      <div class="stack host-past">
        <Timeline replay={replay} marks={<DifferenceMark session={game} replay={replay} />} />
        {!replay.live && <p class="muted">The room sees this moment.</p>}
      </div>
    </div>
  );
}
