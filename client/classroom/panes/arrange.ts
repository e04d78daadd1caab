export interface Extent {
  width: number;
  height: number;
}

/** The room that a pane needs, in units of its lettering: when it stands beside another, and when above or below. */
export interface Need {
  beside: Extent;
  stacked: Extent;
}

export interface Arrangement {
  stacked: boolean;
  /** The first pane's part of the width, or of the height if they are stacked. */
  share: number;
}

/** Up to `whole` things are all shown. Of more, only `part` are. */
export interface Limit {
  whole: number;
  part: number;
}

/** The stretch of `count` things that is shown, which holds `focus`. The end is not part of it. */
export function windowOn(focus: number, count: number, { whole, part }: Limit): [start: number, end: number] {
  if (count <= whole) return [0, count];
  const start = Math.max(0, Math.min(focus - Math.floor(part / 2), count - part));
  return [start, start + part];
}

function turned({ width, height }: Extent): Extent {
  return { width: height, height: width };
}

/** Both get letters of one size, unless one is held back by the height and so has width to give away. */
function sideBySide(box: Extent, a: Extent, b: Extent): { share: number; merit: number } {
  const useful = ({ width, height }: Extent): number => (width * box.height) / height;
  const even = (box.width * a.width) / (a.width + b.width);
  const spare = box.width - useful(a) - useful(b);
  const first =
    spare > 0 ? useful(a) + spare / 2 : Math.max(Math.min(even, useful(a)), box.width - useful(b));
  const sizes = [Math.min(first, useful(a)) / a.width, Math.min(box.width - first, useful(b)) / b.width];
  // The back row is limited by the smaller letters, so those count for more.
  return { share: first / box.width, merit: Math.min(...sizes) ** 3 * Math.max(...sizes) };
}

/** Shares a box between two panes, so as to make their letters largest. */
export function arrange(box: Extent, a: Need, b: Need): Arrangement {
  if (box.width === 0 || box.height === 0) return { stacked: false, share: 0.5 };
  const beside = sideBySide(box, a.beside, b.beside);
  const stacked = sideBySide(turned(box), turned(a.stacked), turned(b.stacked));
  return stacked.merit > beside.merit
    ? { stacked: true, share: stacked.share }
    : { stacked: false, share: beside.share };
}
