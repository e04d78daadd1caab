import type { VNode } from "preact";
import type { ClassView } from "../../shared/classroom.ts";
import { QrCode } from "../components/QrCode.tsx";
import { roomUrl } from "./code.ts";

/** The way in: the QR code, the address and the code. Its parent's font size sets its scale. */
export function JoinCode({ view }: { view: ClassView }): VNode {
  const address = roomUrl(view, "join").replace(/^https?:\/\//, "");
  const code = view.class;
  return (
    <div class="join-code" data-locked={view.settings.locked}>
      <QrCode url={roomUrl(view, `join/${code}`)} />
      <div>
        <p class="join-lead">{view.settings.locked ? "Joining is locked" : "Scan, or go to"}</p>
        <p class="join-address" translate={false} style={{ "--length": address.length }}>
          {address}
        </p>
        <p class="join-letters" translate={false}>
          <span>{code.slice(0, 3)}</span>
          <span>{code.slice(3)}</span>
        </p>
      </div>
    </div>
  );
}
