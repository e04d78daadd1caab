import type { VNode } from "preact";
import type { SeatKeys } from "../../shared/class-http.ts";
import { SEAT_CODE_MINUTES } from "../../shared/class-limits.ts";
import type { ClassView } from "../../shared/classroom.ts";
import { CopyButton } from "../components/CopyButton.tsx";
import { QrCode } from "../components/QrCode.tsx";
import { roomUrl } from "./code.ts";

/** Opens a student's seat on whichever device scans it, or types its code. */
export default function SeatLink({
  view,
  keys: { token, code },
}: {
  view: ClassView;
  keys: SeatKeys;
}): VNode {
  const url = roomUrl(view, `join/${view.class}#token=${token}`);
  return (
    <div class="dialog-qr">
      <QrCode url={url} />
      <CopyButton text={url}>Copy the seat's link</CopyButton>
      <p>
        Or, within {SEAT_CODE_MINUTES} minutes, go to{" "}
        <code>{roomUrl(view, "join").replace(/^https?:\/\//, "")}</code> and type
      </p>
      <code class="seat-code" translate={false}>
        {[view.class, code.slice(0, 4), code.slice(4)].join("-")}
      </code>
    </div>
  );
}
