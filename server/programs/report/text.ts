import wrapAnsi from "wrap-ansi";

type Style = "bold" | "dim" | "inverse" | "red" | "green" | "yellow";

export type Styled = (style: Style | Style[], text: string) => string;

/** For a report that goes to a file. */
export const unstyled: Styled = (_style, text) => text;

export function wrap(text: string, width: number): string[] {
  return text === "" ? [] : wrapAnsi(text, width).split("\n");
}
