import type { VNode } from "preact";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import type { OwnFile } from "./own-file.ts";

interface Receivers {
  onFile: (file: File) => void;
  onText: (text: string) => void;
}

/** Takes a file dropped or pasted anywhere on the page, and text pasted outside a text box. */
export function useDropAndPaste(receivers: Receivers): void {
  const latest = useRef(receivers);
  latest.current = receivers;
  useEffect(() => {
    function receive(event: Event, data: DataTransfer | null): void {
      const file = data?.files[0];
      const text = data?.getData("text/plain");
      const inBox =
        event.target instanceof Element && event.target.matches("textarea, input:not([type=radio])");
      // A spreadsheet puts a picture of the cells on the clipboard beside their text.
      if (file && !(text && file.type.startsWith("image/"))) latest.current.onFile(file);
      else if (text && !inBox) latest.current.onText(text);
      else return;
      event.preventDefault();
    }
    const stop = new AbortController();
    const options = { signal: stop.signal };
    document.addEventListener("dragover", (event) => event.preventDefault(), options);
    document.addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    document.addEventListener("paste", (event) => receive(event, event.clipboardData), options);
    return () => stop.abort();
  }, []);
}

export function FileButton({
  onFile,
  label = "Choose a file…",
}: Pick<Receivers, "onFile"> & { label?: string }): VNode {
  return (
    <label class="button small file-button">
      {label}
      <input
        type="file"
        class="visually-hidden"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

export function MapText({ own, onText }: Pick<Receivers, "onText"> & { own: OwnFile }): VNode {
  const box = useId();
  const margin = useRef<HTMLPreElement>(null);
  const lines = own.text.split(/\r\n|\r|\n/).length;
  const numbers = useMemo(() => Array.from({ length: lines }, (_, index) => index + 1).join("\n"), [lines]);
  return (
    <div class="field">
      <span>
        <label for={box}>{own.name ?? "The map's text"}</label>
      </span>
      <div class="map-box" style={{ "--digits": Math.max(2, `${lines}`.length) }}>
        <textarea
          id={box}
          class="map-text"
          rows={8}
          wrap="off"
          spellcheck={false}
          autocapitalize="none"
          value={own.text}
          onInput={(event) => onText(event.currentTarget.value)}
          onScroll={(event) => margin.current?.scrollTo({ top: event.currentTarget.scrollTop })}
        />
        <pre ref={margin} class="line-numbers" aria-hidden="true">
          {numbers}
        </pre>
      </div>
    </div>
  );
}
