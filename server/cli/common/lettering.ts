import { styleText } from "node:util";
import type { Styled } from "../../programs/report/text.ts";

/** Colours text only for a terminal that shows colours. */
export const styled: Styled = (style, text) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
