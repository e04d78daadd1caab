import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ClassView, Seat } from "../../../shared/classroom.ts";
import { storedForTab } from "../../browser/storage.ts";
import { Dialog } from "../../components/Dialog.tsx";
import { lazy } from "../../components/lazy.tsx";
import type { ClassSession } from "../class-session.ts";
import { NumberForm, WayBack } from "./NumberForm.tsx";

const SeatLink = lazy(() => import("../SeatLink.tsx"));

interface SeatProps {
  session: ClassSession;
  view: ClassView;
  seat: Seat;
}

/** Where students see and correct their number, and take their seat to another device. */
export function MySeat({ session, view, seat, onClose }: SeatProps & { onClose: () => void }): VNode {
  const [moving, setMoving] = useState(false);
  return (
    <Dialog title={seat.name} onClose={onClose}>
      {seat.notice && <p class="notice">{seat.notice}</p>}
      {(seat.number || seat.needsNumber) && <NumberForm session={session} />}
      {seat.clash && <p class="notice warn">Another seat has this number too.</p>}
      {moving ? (
        <>
          <p>Scan this, or open the link, on your other device. Whoever has it plays as you.</p>
          <SeatLink view={view} token={session.token ?? ""} />
        </>
      ) : (
        <button type="button" onClick={() => setMoving(true)}>
          Move to another device
        </button>
      )}
    </Dialog>
  );
}

/** What is amiss with the seat, until it has been read. */
export function SeatNotices({ seat }: { seat: Seat }): VNode | null {
  const subject = JSON.stringify([seat.id, seat.notice, seat.clash && seat.number]);
  const [read, setRead] = useState(storedForTab.get("seat-notice"));
  if (read === subject || !(seat.notice || seat.clash)) return null;
  function dismiss(): void {
    storedForTab.set("seat-notice", subject);
    setRead(subject);
  }
  return (
    <div class="notice warn seat-notice" role="status">
      <div>
        {seat.notice && <p>{seat.notice}</p>}
        {seat.clash && <WayBack>{`Another seat has the number ${seat.number} too. Is it yours?`}</WayBack>}
      </div>
      <button type="button" class="small" onClick={dismiss}>
        OK
      </button>
    </div>
  );
}
