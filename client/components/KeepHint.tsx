import type { VNode } from "preact";

/** From a plain http address, Chromium holds back most kinds of file, even one that the page made itself. */
export function KeepHint(): VNode | null {
  if (isSecureContext) return null;
  return (
    <p class="muted">
      If the browser blocks the download as insecure, open its list of downloads and press <b>Keep</b>.
    </p>
  );
}
