import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon.tsx";

/** `navigator.clipboard` does not exist on plain http, which is what a classroom has. */
function copy(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only while something is selected.
  getSelection()?.selectAllChildren(document.querySelector("dialog[open]") ?? document.body);
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  getSelection()?.removeAllRanges();
  return copied;
}

export function CopyButton({ text, children }: { text: string; children: ComponentChildren }): VNode {
  const [result, setResult] = useState<string | null>(null);
  useEffect(() => {
    if (!result) return;
    const timer = setTimeout(() => setResult(null), 2_000);
    return () => clearTimeout(timer);
  }, [result]);
  return (
    <button type="button" class="small" onClick={() => setResult(copy(text) ? "Copied" : "Could not copy")}>
      <Icon name="link" />
      <span aria-live="polite">{result ?? children}</span>
    </button>
  );
}
