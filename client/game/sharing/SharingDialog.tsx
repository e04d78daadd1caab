import type { VNode } from "preact";
import type { View } from "../../../shared/game.ts";
import { FACTS } from "../../../shared/games/index.ts";
import { urlOf } from "../../browser/navigation.ts";
import { CopyButton } from "../../components/CopyButton.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Icon } from "../../components/Icon.tsx";
import { KeepHint } from "../../components/KeepHint.tsx";
import { publicUrl } from "../../net/api.ts";
import { SavePicture } from "./SavePicture.tsx";

export interface SharingProps {
  /** The moment on show. */
  view: View;
  live: boolean;
  /** Whether a program plays the game. */
  program?: boolean;
}

function frameFor({ game, kind, seq }: View, live: boolean): string {
  const address = publicUrl(`embed/${game}${live ? "" : `?at=${seq}`}`);
  return `<iframe src="${address}" title="${FACTS[kind].title}" width="800" height="600"></iframe>`;
}

export default function SharingDialog({
  view,
  live,
  program,
  onClose,
}: SharingProps & { onClose: () => void }): VNode {
  const frame = frameFor(view, live);
  return (
    <Dialog title="Save or embed" onClose={onClose}>
      <div class="row">
        <a class="button primary" href={urlOf(`api/games/${view.game}/replay.html`)} download>
          <Icon name="download" />
          Download the replay (HTML)
        </a>
        <SavePicture view={view} />
      </div>
      <KeepHint />
      <p class="muted">
        The replay is one file, and plays with no server and no network.
        {program && " It and the picture show the machine's game alone, without the program's output."}
      </p>
      <label class="field">
        <span>For slides or a course page</span>
        <textarea readOnly rows={3} value={frame} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {!live && (
        <p class="notice warn">
          This frame opens at step {view.seq} and stays there. For one that follows the game, go to the end of
          the timeline first.
        </p>
      )}
      <div class="row">
        <CopyButton text={frame}>Copy the code</CopyButton>
        <span class="muted">
          It is read-only, and {live ? "follows the game" : "works"} for as long as this server runs.
        </span>
      </div>
    </Dialog>
  );
}
