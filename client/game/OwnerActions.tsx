import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../shared/game.ts";
import type { PlayAgainBody } from "../../shared/http.ts";
import { isOver } from "../../shared/view.ts";
import { navigate, urlOf } from "../browser/navigation.ts";
import { Alert } from "../components/Alert.tsx";
import { useAction } from "../components/action.ts";
import { Dialog } from "../components/Dialog.tsx";
import { Icon } from "../components/Icon.tsx";
import { GAMES } from "../games/index.ts";
import { MapPicker } from "../maps/MapPicker.tsx";
import { api } from "../net/api.ts";
import { saveToken, tokenFor } from "../net/tokens.ts";
import { startPlaying } from "./session/own-games.ts";

/** Play again, replay and delete. During play they wait behind one button. */
export function OwnerActions({ view, token }: { view: View; token: string }): VNode {
  const [dialog, setDialog] = useState<"menu" | "map" | "delete" | null>(null);
  const action = useAction();
  const { game, kind } = view;
  const { dealing } = GAMES[kind];
  const over = isOver(view.state);
  const hasMap = view.board.length > 0;
  const again = (body: PlayAgainBody): Promise<void> => startPlaying(`api/games/${game}/again`, body, token);
  const instructorKey = tokenFor("instructor");
  const close = (): void => setDialog(null);

  async function remove(): Promise<void> {
    // The menu is opened because it shows the error.
    setDialog("menu");
    await api("DELETE", `api/games/${game}`, { token });
    saveToken("game", game, null);
    navigate("", { replace: true });
  }

  const choices = (
    <div class="owner-actions">
      {hasMap && (
        <button type="button" class="primary" onClick={() => action.run(() => again({}))}>
          <Icon name="again" />
          {over ? "Play again" : "Start over"}
        </button>
      )}
      {hasMap && dealing && (
        <button type="button" onClick={() => action.run(() => again({ shuffle: true }))}>
          {dealing.label}
        </button>
      )}
      <button type="button" onClick={() => setDialog("map")}>
        Another map
      </button>
      <a class="button" href={urlOf(`watch/${game}${over ? `?at=${view.seq}` : ""}`)}>
        Replay or branch
      </a>
      <button type="button" class="danger" onClick={() => setDialog("delete")}>
        Delete
      </button>
      <Alert text={action.error?.message} />
    </div>
  );

  return (
    <>
      {over ? (
        choices
      ) : (
        <button type="button" class="small" aria-haspopup="dialog" onClick={() => setDialog("menu")}>
          More…
        </button>
      )}
      {dialog === "menu" && !over && (
        <Dialog title="This game" onClose={close}>
          {choices}
        </Dialog>
      )}
      {dialog === "map" && (
        <Dialog title="Play another map" onClose={close}>
          <MapPicker
            initialKind={kind}
            action="Play"
            token={instructorKey}
            onSubmit={(choice) => again({ ...choice, instructorKey })}
          />
        </Dialog>
      )}
      {dialog === "delete" && (
        <Dialog title="Delete this game?" onClose={close}>
          <p>Its replay goes with it, and its watch link stops working. This cannot be undone.</p>
          <div class="row">
            <button type="button" class="danger" onClick={() => action.run(remove)}>
              Delete for good
            </button>
            <button type="button" onClick={close}>
              Keep it
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
