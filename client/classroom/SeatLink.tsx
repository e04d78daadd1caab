import type { VNode } from "preact";
import type { ClassView } from "../../shared/classroom.ts";
import { CopyButton } from "../components/CopyButton.tsx";
import { QrCode } from "../components/QrCode.tsx";
import { roomUrl } from "./code.ts";

/** Opens a student's seat on whichever device scans it. */
export default function SeatLink({ view, token }: { view: ClassView; token: string }): VNode {
  const url = roomUrl(view, `join/${view.class}#token=${token}`);
  return (
    <div class="dialog-qr">
      <QrCode url={url} />
      <CopyButton text={url}>Copy the seat's link</CopyButton>
    </div>
  );
}
