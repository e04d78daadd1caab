import type { VNode } from "preact";

const PATHS = {
  n: "M12 20V4M5 11l7-7 7 7",
  e: "M4 12h16M13 5l7 7-7 7",
  s: "M12 4v16M5 13l7 7 7-7",
  w: "M20 12H4M11 5l-7 7 7 7",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  link: "M10 14l4-4M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
  chart: "M3 3h8v6H3zM13 15h8v6h-8zM7 9v9h6M11 6h6v9",
  console: "M3 4h18v16H3zM7 9l3 3-3 3M13 15h4",
  expand: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  start: "M18 5l-7 7 7 7M6 5v14",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  branch: "M6 21V3M6 16q0-5 6-5t6-7M14 7l4-4 4 4",
  again: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  close: "M6 6l12 12M18 6L6 18",
};

/** Decoration only: the control around it needs a name of its own. */
export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
