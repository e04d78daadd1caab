import type { VNode } from "preact";
import type { Kind } from "../../../../shared/game.ts";
import { Icon } from "../../../components/Icon.tsx";
import { GAMES } from "../../../games/index.ts";
import { Act, Opener } from "../parts/parts.tsx";

/** Asks first, since one slip of the thumb would clear the room's board. `again` takes the body of the request. */
export function StartOver({ kind, again }: { kind: Kind; again: (body: object) => Promise<void> }): VNode {
  const { dealing } = GAMES[kind];
  const label = (
    <>
      <Icon name="again" />
      Start over
    </>
  );
  return (
    <Opener label={label} title="Start this game over?" class="small">
      {(close) => (
        <>
          <p>
            The room moves to a new game, and this one stays under Results. The round's result is its last
            finished game.
          </p>
          <div class="row">
            <Act class="primary" run={() => again({}).then(close)}>
              Yes, start over
            </Act>
            {dealing && <Act run={() => again({ shuffle: true }).then(close)}>{dealing.restart}</Act>}
            <button type="button" onClick={close}>
              Keep this game
            </button>
          </div>
        </>
      )}
    </Opener>
  );
}
