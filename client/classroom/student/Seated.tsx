import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../shared/base/words.ts";
import type { ClassView, Seat } from "../../../shared/classroom.ts";
import { Board } from "../../board/Board.tsx";
import { lazy } from "../../components/lazy.tsx";
import { Page } from "../../components/Page.tsx";
import { artOf, pictureOf, SHOWCASE } from "../../games/index.ts";
import { Joining, NoSuchClass } from "../Absent.tsx";
import { type RoundProps, useClassSession } from "../class-session.ts";
import { Caption } from "../panes/Caption.tsx";
import { gamelessIn } from "../scene/gameless.ts";
import { isFrozen } from "../thaw.ts";
import { finishText, MODES, roundTitle } from "../words.ts";
import { GamelessSeat } from "./Answering.tsx";
import { MySeat, SeatNotices } from "./MySeat.tsx";
import { NumberForm } from "./NumberForm.tsx";
import { Racing } from "./Racing.tsx";
import { Watching } from "./Watching.tsx";

const WatchingProgram = lazy(() => import("./WatchingProgram.tsx"));
const InLab = lazy(() => import("./InLab.tsx"));

function Welcome({ view, seat }: { view: ClassView; seat: Seat }): VNode {
  return (
    <div class="card stack welcome">
      <div class="welcome-picture" aria-hidden="true">
        <Board art={artOf(SHOWCASE)} board={pictureOf(SHOWCASE)} label="" thumbnail />
      </div>
      <p class="muted">You are aboard {view.title ?? `class ${view.class}`} as</p>
      <h2 translate={false}>{seat.name}</h2>
      {seat.number && <p>Student number {seat.number}</p>}
      <p>Keep this page open. It follows the lesson by itself.</p>
      <p class="muted">{plural(view.students, "pirate")} aboard</p>
    </div>
  );
}

function News({ view: { round }, seat }: { view: ClassView; seat: Seat }): VNode {
  const ended = round !== null && round.endedAt !== null;
  return (
    <div role="status" class="seat-news">
      {ended && (
        <p class="notice">
          <b>{finishText(seat)}</b> Stay here for the next.
        </p>
      )}
    </div>
  );
}

function FrozenNotice({ view }: { view: ClassView }): VNode {
  return (
    <div role="status" class="seat-frozen">
      {isFrozen(view) && (
        <p class="notice warn">
          <b>Play is frozen.</b> Eyes up front!
        </p>
      )}
    </div>
  );
}

function Round({ seat, ...props }: RoundProps & { seat: Seat }): VNode | null {
  if (props.round.program) return <WatchingProgram {...props} />;
  if (props.round.mode === "lab") return <InLab {...props} seat={seat} />;
  if (props.round.mode !== "race") return <Watching {...props} />;
  if (seat.game) return <Racing key={seat.game} {...props} id={seat.game} />;
  return props.round.endedAt === null ? <p class="muted">Dealing your game…</p> : null;
}

interface SeatedProps {
  code: string;
  token: string;
  onRejoin: () => void;
  onLeave: () => void;
}

export function Seated({ code, token, onRejoin, onLeave }: SeatedProps): VNode {
  const session = useClassSession(code, "student", token);
  const view = session.view.value;
  const seat = session.seat.value;
  const [seatOpen, setSeatOpen] = useState(false);
  if (session.failure.value === "not_found") return <NoSuchClass code={code} />;
  if (session.failure.value) {
    return (
      <Page title="Removed">
        <div class="card stack problem">
          <h1>You are no longer in this class</h1>
          <p>
            The host has handed your seat to another device, or removed you. Ask the host for the seat, or
            join again as someone new.
          </p>
          <button type="button" onClick={onRejoin}>
            Join again
          </button>
        </div>
      </Page>
    );
  }
  if (!view || !seat) return <Joining />;

  const { round } = view;
  // A lesson's code never takes a game away from someone who is playing it.
  const playing = round?.endedAt === null && round.mode !== "demo" && view.ballot?.purpose !== "prediction";
  const gameless = playing ? null : gamelessIn(view);
  const header = (
    <>
      <h1 translate={false}>{seat.name}</h1>
      {round && (
        <span class="badge" title={roundTitle(round)}>
          {MODES[round.mode].name} · round {round.number}
        </span>
      )}
      <button type="button" class="small" aria-haspopup="dialog" onClick={() => setSeatOpen(true)}>
        My seat
      </button>
    </>
  );
  return (
    <Page title={seat.name} header={header} class="seat">
      {seatOpen && (
        <MySeat
          session={session}
          view={view}
          seat={seat}
          onLeave={onLeave}
          onClose={() => setSeatOpen(false)}
        />
      )}
      {seat.needsNumber && (
        <div class="card">
          <NumberForm session={session} />
        </div>
      )}
      <SeatNotices seat={seat} />
      <FrozenNotice view={view} />
      {!gameless && <News view={view} seat={seat} />}
      {!gameless && !round?.game && <Caption view={view} />}
      {gameless ? (
        <GamelessSeat session={session} view={view} {...gameless} />
      ) : round ? (
        <Round key={round.number} session={session} view={view} round={round} seat={seat} />
      ) : (
        <Welcome view={view} seat={seat} />
      )}
    </Page>
  );
}
