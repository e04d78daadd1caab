import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Extent } from "./arrange.ts";

/** The size of the element that is given the ref, in CSS pixels. */
export function useBox<Target extends HTMLElement>(): [RefObject<Target | null>, Extent] {
  const ref = useRef<Target>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = ref.current;
    if (!target) return;
    const measure = (): void => setBox({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, box];
}
