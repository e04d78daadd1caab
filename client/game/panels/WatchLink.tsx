import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../../components/CopyButton.tsx";
import { Dialog } from "../../components/Dialog.tsx";
import { QrCode } from "../../components/QrCode.tsx";
import { publicUrl } from "../../net/api.ts";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function WatchLink({ game }: { game: string }): VNode {
  const [large, setLarge] = useState(false);
  const url = publicUrl(`watch/${game}`);
  return (
    <div class="watch-link">
      <button type="button" class="quiet" aria-label="Enlarge the QR code" onClick={() => setLarge(true)}>
        <QrCode url={url} />
      </button>
      <div>
        <a href={url} target="_blank" rel="noopener">
          {url.slice(0, -game.length)}
          <wbr />
          {game}
        </a>
        {LOOPBACK.test(new URL(url).hostname) && (
          <p class="muted">
            For other devices, start with <code>--lan</code>.
          </p>
        )}
        <CopyButton text={url}>Copy watch link</CopyButton>
      </div>
      {large && (
        <Dialog title="Scan to watch" onClose={() => setLarge(false)}>
          <QrCode url={url} />
          <p class="watch-address">{url}</p>
        </Dialog>
      )}
    </div>
  );
}
