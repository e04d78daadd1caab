import type { VNode } from "preact";
import { can, type HostProps } from "../parts/parts.tsx";

/** Plays a crowd's leading choice now. It names the turn, so a late press cannot close the next one. */
export function CloseTurn({ session, view }: HostProps): VNode {
  const { ballot, settings } = view;
  return (
    <button
      type="button"
      class="primary large"
      disabled={!can(view, "closeTurn") || !ballot?.answers || settings.frozen}
      onClick={() => session.commands.send(() => ["POST", "/ballot/close", { ballot: ballot?.id }])}
    >
      Close the turn
    </button>
  );
}
