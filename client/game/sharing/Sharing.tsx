import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../components/Icon.tsx";
import { lazy } from "../../components/lazy.tsx";
import type { SharingProps } from "./SharingDialog.tsx";

const SharingDialog = lazy(() => import("./SharingDialog.tsx"));

/** The way to a game's replay file, its picture and its embedding. */
export function Sharing(props: SharingProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="download" />
        Save or embed
      </button>
      {open && <SharingDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
