import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { useAction } from "../../../components/action.ts";
import { QrCode } from "../../../components/QrCode.tsx";
import { roomUrl } from "../../code.ts";
import { Trouble } from "../../Trouble.tsx";
import type { HostProps } from "../parts/parts.tsx";

const PATIENCE_MS = 20_000;

export function LoopbackWarning({ view }: Pick<HostProps, "view">): VNode | null {
  if (!view.host?.loopbackOnly || view.baseUrl) return null;
  return (
    <p class="notice warn">
      <b>Phones cannot reach this server.</b> It listens on this machine only. Stop it and restart with{" "}
      <code>--lan</code>; the class will still be here.
    </p>
  );
}

/** Which of the server's addresses the QR code names. */
export function AddressChoice({ session, view }: HostProps): VNode {
  const [typing, setTyping] = useState(false);
  const action = useAction();
  const field = useId();
  const stored = view.settings.baseUrl?.replace(/\/+$/, "");
  const chosen = stored === view.baseUrl ? stored : undefined;
  const known = view.host?.baseUrls ?? [];
  const choose = (baseUrl: string | null): Promise<void> =>
    action.run(async () => {
      await session.call("PATCH", "", { baseUrl });
      setTyping(false);
    });
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get("address")).trim();
    void choose(typed.includes("://") ? typed : `http://${typed}`);
  }
  return (
    <>
      <div class="field">
        <span>
          <label for={field}>Address in the QR code</label>
        </span>
        <select
          id={field}
          value={typing ? "other" : (chosen ?? "")}
          onChange={({ currentTarget: { value } }) =>
            value === "other" ? setTyping(true) : choose(value || null)
          }
        >
          <option value="">Automatic{known[0] && ` (${known[0]})`}</option>
          {[...new Set([...known, ...(chosen ? [chosen] : [])])].map((url) => (
            <option key={url}>{url}</option>
          ))}
          <option value="other">Another address…</option>
        </select>
      </div>
      {stored && !chosen && (
        <p class="muted">
          The address chosen earlier, {stored}, no longer reaches this server, so it is not used.
        </p>
      )}
      {typing && (
        <form class="inline-form" onSubmit={submit}>
          <label class="field">
            <span>Another address</span>
            <input
              name="address"
              required
              inputMode="url"
              autocapitalize="none"
              placeholder="192.168.1.20:3000"
            />
          </label>
          <button type="submit">Use it</button>
        </form>
      )}
      <Trouble error={action.error && new Error(`That address was not taken. ${action.error.message}`)} />
    </>
  );
}

function Advice(): VNode {
  return (
    <div class="notice warn">
      <b>No phone has got through. Try, in this order:</b>
      <ol>
        <li>Put the phone on the same Wi-Fi as this machine, and switch off any VPN on both.</li>
        <li>Choose another address below, if there is one.</li>
        <li>Let Node.js through this machine's firewall.</li>
        <li>
          Campus Wi-Fi often keeps devices apart. Use a hotspot or a travel router, or run Crowsnest on a
          campus server with <code>--public-url</code>.
        </li>
      </ol>
      A demo needs no phones: predictions work by show of hands.
    </div>
  );
}

/** The host's side of "scan to test". */
export function ScanToTest({ session, view }: HostProps): VNode {
  const reachedAt = view.host?.reachedAt ?? null;
  const url = roomUrl(view, `join/${view.class}?test`);
  const [before, setBefore] = useState(reachedAt);
  const [late, setLate] = useState(false);
  // The test starts afresh when the address changes.
  useEffect(() => setBefore(reachedAt), [url]);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const through = reachedAt !== before;
  return (
    <>
      <LoopbackWarning view={view} />
      <p>Scan this with a phone on the students' Wi-Fi. It takes no seat in the class.</p>
      <div class="dialog-qr">
        <QrCode url={url} />
        <code>{url}</code>
      </div>
      <div role="status">
        {through && view.host?.socketBlocked && (
          <p class="notice bad">
            <b>A phone loaded the page, but its WebSocket did not get through.</b> Students would be stuck on
            “Joining”. A proxy in front of this server must pass on the <code>Upgrade</code> and{" "}
            <code>Connection</code> headers. If there is none, the network blocks WebSockets: try https or a
            hotspot.
          </p>
        )}
        {through && !view.host?.socketBlocked && (
          <p class="notice good">
            <b>A phone got through.</b> The class can join.
          </p>
        )}
        {!through && (late ? <Advice /> : <p class="notice">Waiting for a phone…</p>)}
      </div>
      {!through && !late && (
        <button type="button" onClick={() => setLate(true)}>
          It does not load
        </button>
      )}
      <AddressChoice session={session} view={view} />
    </>
  );
}
