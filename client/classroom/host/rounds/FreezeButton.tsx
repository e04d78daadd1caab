import type { VNode } from "preact";
import type { Order } from "../../commands.ts";
import type { HostProps } from "../parts/parts.tsx";

const toggleFreeze: Order = ({ settings }) => ["PATCH", "", { frozen: !settings.frozen }];

export function FreezeButton({ session, view }: HostProps): VNode {
  const { frozen } = view.settings;
  return (
    <button
      type="button"
      class={frozen ? "small primary" : "small"}
      onClick={() => session.commands.send(toggleFreeze)}
    >
      {frozen ? "Unfreeze" : "Freeze"}
    </button>
  );
}
