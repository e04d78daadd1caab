import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Sets `--fit` on an element to the first of `scales` at which its contents do not overflow it.
 * Its style sheet says what is scaled. `contents` changes whenever they do.
 */
export function useFit<Target extends HTMLElement>(
  contents: string,
  scales: readonly number[],
): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    const target = ref.current;
    if (!target) return;
    const fit = (): void => {
      for (const scale of scales) {
        target.style.setProperty("--fit", `${scale}`);
        if (target.scrollHeight <= target.clientHeight) return;
      }
    };
    const observer = new ResizeObserver(fit);
    observer.observe(target, { box: "border-box" });
    fit();
    return () => observer.disconnect();
  }, [contents]);
  return ref;
}
