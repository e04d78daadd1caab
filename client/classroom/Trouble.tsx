import type { VNode } from "preact";
import { Alert } from "../components/Alert.tsx";

/** Why an action failed, if it did. The API leads with the field's name, which a form has no need of. */
export function Trouble({ error }: { error: Error | null }): VNode {
  return <Alert text={error?.message.replace(/^\w+: (.)/, (_, first: string) => first.toUpperCase())} />;
}
