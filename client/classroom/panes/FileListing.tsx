import "./listing.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Excerpt, excerptOf, measure, type Place } from "./excerpt.ts";

interface ListingProps {
  text: string;
  error?: Place;
  pointed?: Place;
  /** Where the reader was lenient. */
  forgiven?: Place[];
}

type Mark = Place & { tone: "error" | "pointed" | "forgiven" };

interface LineProps {
  line: Excerpt["lines"][number];
  firstColumn: number;
  marks: Mark[];
}

function Line({ line: { number, characters }, firstColumn, marks }: LineProps): VNode {
  const mark = marks.find(({ line }) => line === number);
  const at = (mark?.column ?? 0) - firstColumn;
  return (
    <li data-line={number} data-mark={mark?.tone}>
      <span class="listing-number">{number}</span>
      {at < 0 ? (
        <code>{characters.join("")}</code>
      ) : (
        <code>
          {characters.slice(0, at).join("")}
          <mark data-missing={at >= characters.length}>{characters[at] ?? " "}</mark>
          {characters.slice(at + 1).join("")}
        </code>
      )}
    </li>
  );
}

function leftOut({ lines, total, firstColumn, cut }: Excerpt): string {
  const part = [
    lines.length < total && `lines ${lines[0]?.number} to ${lines.at(-1)?.number} of ${total}`,
    (cut || firstColumn > 1) && `from column ${firstColumn}`,
  ].filter(Boolean);
  return part.join("; ");
}

export function useExcerpt(text: string, focus: Place | undefined): Excerpt {
  return useMemo(() => excerptOf(text, focus), [text, focus?.line, focus?.column]);
}

/** A map file with its line numbers. It takes the file's own shape, or the height that a flex column has left. */
export function FileListing({ text, error, pointed, forgiven = [] }: ListingProps): VNode {
  const excerpt = useExcerpt(text, error ?? pointed);
  const note = leftOut(excerpt);
  const { width, height, digits, loose, spaces, letters } = measure(excerpt);
  const marks: Mark[] = [
    { ...error, tone: "error" },
    { ...pointed, tone: "pointed" },
    ...forgiven.map((place): Mark => ({ ...place, tone: "forgiven" })),
  ];
  const sizes = {
    "--wide": width,
    "--tall": height,
    "--digits": digits,
    "--loose": loose,
    "--spaces": spaces,
    "--letters": letters,
  };
  return (
    <div class="listing" style={sizes}>
      <div>
        <ol aria-label="The map file">
          {excerpt.lines.map((line) => (
            <Line key={line.number} line={line} firstColumn={excerpt.firstColumn} marks={marks} />
          ))}
        </ol>
        {excerpt.total === 0 && <p>An empty file</p>}
        {note && <p>{note}</p>}
      </div>
    </div>
  );
}
