import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SeatKeys } from "../../../shared/class-http.ts";
import type { ClassView, Seat } from "../../../shared/classroom.ts";
import { storedForTab } from "../../browser/storage.ts";
import { useAction } from "../../components/action.ts";
import { Dialog } from "../../components/Dialog.tsx";
import { lazy } from "../../components/lazy.tsx";
import type { ClassSession } from "../class-session.ts";
import { Trouble } from "../Trouble.tsx";
import { NumberForm } from "./NumberForm.tsx";

const SeatLink = lazy(() => import("../SeatLink.tsx"));

interface MySeatProps {
  session: ClassSession;
  view: ClassView;
  seat: Seat;
  onLeave: () => void;
  onClose: () => void;
}

/** Where students see and correct their number, take their seat to another device, or leave it. */
export function MySeat({ session, view, seat, onLeave, onClose }: MySeatProps): VNode {
  const [keys, setKeys] = useState<SeatKeys | null>(null);
  const action = useAction();
  const move = async (): Promise<void> => setKeys(await session.call<SeatKeys>("POST", "/me/code"));
  return (
    <Dialog title={seat.name} onClose={onClose}>
      {seat.notice && <p class="notice">{seat.notice}</p>}
      {(seat.number || seat.needsNumber) && <NumberForm session={session} />}
      {seat.clash && (
        <p class="muted">
          This number has joined from another device too. The host's marks count both as you.
        </p>
      )}
      {keys ? (
        <>
          <p>Scan this on your other device. Whoever has it plays as you.</p>
          <SeatLink view={view} keys={keys} />
        </>
      ) : (
        <button type="button" aria-busy={action.busy} onClick={() => action.run(move)}>
          Move to another device
        </button>
      )}
      <Trouble error={action.error} />
      <details>
        <summary>Not you, or a shared computer?</summary>
        <div class="stack">
          <p>
            This browser forgets the seat, and its results stay with the host.{" "}
            {seat.number
              ? "Its student comes back by typing their number."
              : "Only the host can give it back."}
          </p>
          <button type="button" class="danger" onClick={onLeave}>
            Leave this seat
          </button>
        </div>
      </details>
    </Dialog>
  );
}

/** What is amiss with the seat. A held name is shown until it has been read. */
export function SeatNotices({ seat: { id, notice, overruled } }: { seat: Seat }): VNode {
  const subject = JSON.stringify([id, notice]);
  const [read, setRead] = useState(storedForTab.get("seat-notice"));
  function dismiss(): void {
    storedForTab.set("seat-notice", subject);
    setRead(subject);
  }
  return (
    <>
      {notice && read !== subject && (
        <div class="notice warn seat-notice" role="status">
          <p>{notice}</p>
          <button type="button" class="small" onClick={dismiss}>
            OK
          </button>
        </div>
      )}
      {overruled && (
        <p class="notice warn seat-notice" role="status">
          An earlier seat with your number has taken part in this too, and that one counts. If it is not
          yours, tell the host.
        </p>
      )}
    </>
  );
}
