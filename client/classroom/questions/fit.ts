import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SCALES = [2, 1.8, 1.6, 1.45, 1.3, 1.2, 1.1, 1];

/**
 * Sets `--fit` on an element to the largest scale at which its contents do not overflow it.
 * Its style sheet says what is scaled. `contents` changes whenever they do.
 */
export function useFit<Target extends HTMLElement>(contents: string): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => {
    const target = ref.current;
    if (!target) return;
    const fit = (): void => {
      for (const scale of SCALES) {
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
