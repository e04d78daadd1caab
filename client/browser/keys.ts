import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hears keys pressed anywhere on the page, except browser shortcuts and keys inside a dialog.
 * The handler returns true for a key that it has used. With `first`, it hears a key before the other handlers do.
 */
export function useKeys(
  handler: (event: KeyboardEvent, target: HTMLElement) => boolean,
  { first = false } = {},
): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const target = event.target instanceof HTMLElement ? event.target : document.body;
      if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented)
        return;
      if (!target.closest("dialog") && latest.current(event, target)) event.preventDefault();
    };
    document.addEventListener("keydown", listener, first);
    return () => document.removeEventListener("keydown", listener, first);
  }, []);
}

/** Whether the element has its own use for letters and arrows. `data-keys` marks a scrolling pane as such. */
export function takesKeys(target: HTMLElement): boolean {
  return target.matches("input, textarea, select, [data-keys]");
}

/** Whether Enter or Space would press the element. */
export function isPressable(target: HTMLElement): boolean {
  return target.matches("button, a, summary");
}

/** The key in lower case, for a shortcut. A letter of another alphabet counts as the Latin one on the same key. */
export function shortcutOf({ key, code }: KeyboardEvent): string {
  const latin = /^[^ -~]$/.test(key) && /^Key(.)$/.exec(code)?.[1];
  return (latin || key).toLowerCase();
}
