import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../components/action.ts";
import { Dialog } from "../components/Dialog.tsx";
import { api } from "../net/api.ts";
import { tokenFor } from "../net/tokens.ts";
import { Trouble } from "./Trouble.tsx";

export function DamagedClass({ code, onDeleted }: { code: string; onDeleted: () => Promise<void> }): VNode {
  const [asking, setAsking] = useState(false);
  const deleting = useAction();
  async function remove(): Promise<void> {
    await api("DELETE", `api/classes/${code}`, { token: tokenFor("instructor") });
    await onDeleted();
  }
  return (
    <div class="notice warn">
      Class <code>{code}</code> is damaged and cannot be opened.{" "}
      <button type="button" class="small" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        Delete it<span class="visually-hidden"> {code}</span>
      </button>
      {asking && (
        <Dialog title={`Delete class ${code}?`} onClose={() => setAsking(false)}>
          <p>Its students, results and replays go with it. Only a backup can bring them back.</p>
          <button type="button" class="danger" onClick={() => deleting.run(remove)}>
            Delete for good
          </button>
          <Trouble error={deleting.error} />
        </Dialog>
      )}
    </div>
  );
}
