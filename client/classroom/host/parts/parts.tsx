import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ClassSettings, ClassView, HostAction } from "../../../../shared/classroom.ts";
import { useAction } from "../../../components/action.ts";
import { Dialog } from "../../../components/Dialog.tsx";
import type { ClassSession } from "../../class-session.ts";
import { Trouble } from "../../Trouble.tsx";

export interface HostProps {
  session: ClassSession;
  view: ClassView;
}

/** Whether the class's machine allows that now. */
export function can({ host }: ClassView, action: HostAction): boolean {
  return host?.can.includes(action) ?? false;
}

interface ActProps {
  run: () => Promise<unknown>;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that calls the server, and says beside itself if that failed. */
export function Act({ run, children, ...attributes }: ActProps): VNode {
  const action = useAction();
  return (
    <>
      <button type="button" aria-busy={action.busy} onClick={() => action.run(run)} {...attributes}>
        {children}
      </button>
      <Trouble error={action.error} />
    </>
  );
}

interface SwitchProps {
  on: boolean;
  set: (on: boolean) => Promise<unknown>;
  children: ComponentChildren;
}

/** Moves at once, and moves back if the server says no. */
export function Switch({ on, set, children }: SwitchProps): VNode {
  const [wanted, setWanted] = useState<boolean | null>(null);
  const { error, fail, clear } = useAction();
  useEffect(() => {
    if (wanted === on) setWanted(null);
  }, [on, wanted]);
  function change(next: boolean): void {
    setWanted(next);
    clear();
    set(next).catch((thrown: unknown) => {
      setWanted(null);
      fail(thrown);
    });
  }
  return (
    <>
      <label class="check switch">
        <input
          type="checkbox"
          checked={wanted ?? on}
          onChange={(event) => change(event.currentTarget.checked)}
        />
        {children}
      </label>
      <Trouble error={error} />
    </>
  );
}

type SettingProps = HostProps & {
  name: Exclude<keyof ClassSettings, "baseUrl" | "title">;
  children: ComponentChildren;
};

export function Setting({ session, view, name, children }: SettingProps): VNode {
  return (
    <Switch on={view.settings[name]} set={(on) => session.call("PATCH", "", { [name]: on })}>
      {children}
    </Switch>
  );
}

interface OpenerProps {
  label: ComponentChildren;
  title: string;
  class?: string;
  disabled?: boolean;
  children: (close: () => void) => ComponentChildren;
}

/** A button and the dialog that it opens. The contents exist only while it is open. */
export function Opener({ label, title, children, ...attributes }: OpenerProps): VNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  function close(): void {
    setOpen(false);
    // A dialog that is taken away, as opposed to closed, does not hand the focus back.
    setTimeout(() => button.current?.focus());
  }
  return (
    <>
      <button ref={button} type="button" aria-haspopup="dialog" onClick={() => setOpen(true)} {...attributes}>
        {label}
      </button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

/** A section that is folded away, and costs nothing until it is opened. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
