import type { VNode } from "preact";

/** Why an action failed, if it did. The API leads with the field's name, which a form has no need of. */
export function Trouble({ error }: { error: Error | null }): VNode | null {
  if (!error) return null;
  return (
    <p class="notice bad" role="alert">
      {error.message.replace(/^\w+: (.)/, (_, first: string) => first.toUpperCase())}
    </p>
  );
}
