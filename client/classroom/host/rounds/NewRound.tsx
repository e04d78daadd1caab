import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { NewRoundBody } from "../../../../shared/class-http.ts";
import { DEFAULT_VOTE_SECONDS } from "../../../../shared/class-limits.ts";
import type { Mode } from "../../../../shared/classroom.ts";
import type { Kind } from "../../../../shared/game.ts";
import { GAMES } from "../../../games/index.ts";
import { type MapChoice, MapPicker } from "../../../maps/MapPicker.tsx";
import { ApiError } from "../../../net/api.ts";
import { dropHandedMap, handedMap } from "../../handed-map.ts";
import { MODES } from "../../words.ts";
import { Fold, type HostProps } from "../parts/parts.tsx";
import { ShowProgram } from "./HostProgram.tsx";
import { NewLab } from "./NewLab.tsx";
import { VoteLength } from "./VoteLength.tsx";

export function NewRound({ session, view, onStarted }: HostProps & { onStarted?: () => void }): VNode {
  const [handed] = useState(handedMap);
  const [mode, setMode] = useState<Mode>(view.round?.mode ?? "demo");
  const [dealing, setDealing] = useState<boolean | null>(null);
  const [voteSeconds, setVoteSeconds] = useState<number | null>(DEFAULT_VOTE_SECONDS);
  const [strict, setStrict] = useState(false);
  const group = useId();
  const shuffle = dealing ?? mode !== "demo";

  async function start(choice: MapChoice): Promise<void> {
    const body: NewRoundBody = { ...choice, mode, shuffle, strict, voteSeconds };
    await session.call("POST", "/rounds", body).catch((error: unknown) => {
      // A demo starts on a broken map too: watching it fail is the lesson.
      if (!(error instanceof ApiError && (error.body as { round?: number } | undefined)?.round)) throw error;
    });
    if (handed) dropHandedMap();
    onStarted?.();
  }

  return (
    <div class="stack new-round">
      <fieldset class="modes" aria-label="Mode">
        {(Object.keys(MODES) as Mode[]).map((each) => (
          <label key={each} class="option">
            <input type="radio" name={group} checked={each === mode} onChange={() => setMode(each)} />
            <b>{MODES[each].name}</b>
            <small>{MODES[each].pitch}</small>
          </label>
        ))}
      </fieldset>
      {mode === "lab" ? (
        <NewLab session={session} view={view} onStarted={onStarted} />
      ) : (
        <MapPicker
          action={`Start the ${mode}`}
          onSubmit={start}
          token={session.token}
          library={`api/classes/${session.code}/maps`}
          initialKind={handed?.kind ?? view.round?.kind}
          initialText={handed?.text}
        >
          {(kind: Kind) => (
            <>
              {GAMES[kind].dealing && (
                <label class="check">
                  <input type="checkbox" checked={shuffle} onChange={() => setDealing(!shuffle)} />
                  {GAMES[kind].dealing.label}
                  {mode === "race" && " for each student"}
                </label>
              )}
              <label class="check">
                <input type="checkbox" checked={strict} onChange={() => setStrict(!strict)} />
                Refuse a file that is not in the exact format
              </label>
              {mode === "crowd" && <VoteLength seconds={voteSeconds} onChange={setVoteSeconds} />}
            </>
          )}
        </MapPicker>
      )}
      <Fold title="Or show a program">
        <ShowProgram session={session} onStarted={onStarted} />
      </Fold>
    </div>
  );
}
