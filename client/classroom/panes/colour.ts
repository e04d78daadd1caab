import c from "refractor/c";
import { refractor } from "refractor/core";
import cpp from "refractor/cpp";
import java from "refractor/java";
import python from "refractor/python";
import type { Code } from "../../../shared/lesson.ts";

for (const language of [c, cpp, java, python]) refractor.register(language);

/** A stretch of one line. `kind` is Prism's name for it, such as `keyword`. */
export interface Token {
  text: string;
  kind?: string;
}

type Tree = ReturnType<typeof refractor.highlight>["children"];

function flatten(nodes: Tree, kind?: string): Token[] {
  return nodes.flatMap((node) => {
    if (node.type === "text") return { text: node.value, kind };
    if (node.type !== "element") return [];
    const { className } = node.properties;
    return flatten(node.children, Array.isArray(className) ? className.slice(1).join(" ") : kind);
  });
}

/** The tokens of each line. One that spans lines, such as a comment, is cut at their ends. */
export function colour({ text, language }: Pick<Code, "text" | "language">): Token[][] {
  const lines: Token[][] = [[]];
  for (const token of flatten(refractor.highlight(text, language).children)) {
    for (const [index, part] of token.text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      if (part) lines.at(-1)?.push({ text: part, kind: token.kind });
    }
  }
  return lines;
}
