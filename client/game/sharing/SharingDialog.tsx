import type { VNode } from "preact";
import type { View } from "../../../shared/game.ts";
import { FACTS } from "../../../shared/games/index.ts";
import { urlOf } from "../../browser/navigation.ts";
import { CopyButton } from "../../components/CopyButton.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { Icon } from "../../components/Icon.tsx";
import { publicUrl } from "../../net/api.ts";
import { SavePicture } from "./SavePicture.tsx";
import type { SharingProps } from "./Sharing.tsx";

function frameFor({ game, kind, seq }: View, live: boolean): string {
  const address = publicUrl(`embed/${game}${live ? "" : `?at=${seq}`}`);
  return `<iframe src="${address}" title="${FACTS[kind].title}" width="800" height="600"></iframe>`;
}

export default function SharingDialog({
  view,
  live,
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
      <p class="muted">The replay is one file, and plays with no server and no network.</p>
      <label class="field">
        <span>For slides or a course page</span>
        <textarea readOnly rows={3} value={frame} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <div class="row">
        <CopyButton text={frame}>Copy the code</CopyButton>
        <span class="muted">It is read-only, and shows the game for as long as this server runs.</span>
      </div>
    </Dialog>
  );
}
