import type { VNode } from "preact";
import type { ClassView } from "../../../shared/classroom.ts";
import { QrCode } from "../../components/QrCode.tsx";
import { roomUrl } from "../code.ts";

/** The way in for a latecomer, in a line of the header. */
export function JoinStrip({ view }: { view: ClassView }): VNode | null {
  if (view.settings.locked) return null;
  return (
    <p class="join-strip" translate={false}>
      <span>{roomUrl(view, "join").replace(/^https?:\/\//, "")}</span> <b>{view.class}</b>
    </p>
  );
}

/** For where there is room to spare. The header has the address and the code. */
export function JoinCard({ view }: { view: ClassView }): VNode {
  return (
    <section class="card corner" aria-label="How to join">
      <QrCode url={roomUrl(view, `join/${view.class}`)} />
      <p>Scan to join</p>
    </section>
  );
}
