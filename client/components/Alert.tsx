import type { VNode } from "preact";

/** Why something failed, if it did. */
export function Alert({ text }: { text: string | undefined }): VNode | null {
  if (text === undefined) return null;
  return (
    <p class="notice bad" role="alert">
      {text}
    </p>
  );
}
