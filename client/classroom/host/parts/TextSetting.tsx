import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAction } from "../../../components/action.ts";
import { Trouble } from "../../Trouble.tsx";

interface TextSettingProps {
  label: string;
  /** As the server has it. */
  value: string;
  action: string;
  placeholder?: string;
  save: (text: string) => Promise<unknown>;
}

/** One line of text and the button that stores it. Its limits are the server's to state, so nothing is cut. */
export function TextSetting({ label, value, action, placeholder, save }: TextSettingProps): VNode {
  const [text, setText] = useState(value);
  const [saved, setSaved] = useState(false);
  const saving = useAction();
  // A plain effect would run a frame after mounting, and wipe what was typed meanwhile.
  useLayoutEffect(() => setText(value), [value]);
  function submit(event: Event): void {
    event.preventDefault();
    void saving.run(() => save(text).then(() => setSaved(true)));
  }
  return (
    <>
      <form class="inline-form" onSubmit={submit}>
        <label class="field">
          <span>{label}</span>
          <input
            value={text}
            placeholder={placeholder}
            dir="auto"
            autocomplete="off"
            onInput={(event) => {
              setText(event.currentTarget.value);
              setSaved(false);
            }}
          />
        </label>
        <button type="submit">
          <span aria-live="polite">{saved ? "Saved" : action}</span>
        </button>
      </form>
      <Trouble error={saving.error} />
    </>
  );
}
