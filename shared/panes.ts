export const PANES = ["board", "file", "array", "statechart", "console"] as const;

export const MOST_PANES = 2;

/** Whether the pane shows the map itself, and so whatever the map hides. */
export function showsMap(pane: (typeof PANES)[number]): boolean {
  return pane === "file" || pane === "array";
}
