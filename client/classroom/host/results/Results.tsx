import "../parts/students.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoundRecord } from "../../../../shared/class-http.ts";
import type { RoundView } from "../../../../shared/classroom.ts";
import { urlOf } from "../../../browser/navigation.ts";
import { saveFile } from "../../../browser/save-file.ts";
import { useAction } from "../../../components/action.ts";
import { Icon } from "../../../components/Icon.tsx";
import { KeepHint } from "../../../components/KeepHint.tsx";
import { fetchFile } from "../../../net/files.ts";
import type { ClassSession } from "../../class-session.ts";
import { Trouble } from "../../Trouble.tsx";
import { progressText, roundTitle } from "../../words.ts";
import { Act, type HostProps, Opener } from "../parts/parts.tsx";

const FILES = {
  "results.xlsx": { label: "Download the workbook (Excel)", ending: ".xlsx" },
  "results.csv": { label: "Download results (CSV)", ending: ".csv" },
  "marks.csv": { label: "Download marks (CSV)", ending: "-marks.csv" },
  "lecture.html": { label: "Download the lecture (HTML)", ending: "-lecture.html" },
  "lesson.yaml": { label: "Download the last demo as a lesson", ending: "-lesson.yaml" },
};

type File = keyof typeof FILES;

async function download({ code, token, view }: ClassSession, file: File): Promise<void> {
  const bytes = await fetchFile(`api/classes/${code}/${file}`, token);
  const title = view.peek()?.title?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["crowsnest"];
  // The lecture is handed out, and whoever has the code can join the class and watch it.
  const words =
    file === "lecture.html" ? title.filter((word) => word.toUpperCase() !== code) : [...title, code];
  saveFile(bytes, `${words.join("-") || "crowsnest"}${FILES[file].ending}`);
}

export function Download({ session, file }: { session: ClassSession; file: File }): VNode {
  return (
    <Act run={() => download(session, file)}>
      <Icon name="download" />
      {FILES[file].label}
    </Act>
  );
}

function replayOf(game: string): { href: string; target: string; rel: string } {
  return { href: urlOf(`watch/${game}?at=0`), target: "_blank", rel: "noreferrer" };
}

interface RoundGamesProps {
  session: ClassSession;
  round: Pick<RoundView, "number" | "kind">;
}

/** Each game that the room watched in a round, or a race's standings, with the way to every replay. */
export function RoundGames({ session, round: { number, kind } }: RoundGamesProps): VNode {
  const [record, setRecord] = useState<RoundRecord | null>(null);
  const loading = useAction({ retry: true });
  const load = async (): Promise<void> =>
    setRecord(await session.call<RoundRecord>("GET", `/rounds/${number}`));
  useEffect(() => void loading.run(load), []);
  if (loading.error) return <Trouble error={loading.error} />;
  if (!record) return <p class="muted">Reading the round…</p>;
  const { games, standings, result } = record;
  if (games.length + standings.length === 0) return <p class="muted">This round has no games.</p>;
  const won = standings.some(({ progress }) => progress.state === "won");
  return (
    <>
      {standings.length > 0 && !won && <p class="muted">Nobody won. Whoever got furthest is at the top.</p>}
      <ul class="students" aria-label={`Games of round ${number}`}>
        {games.map(({ game, progress }, index) => (
          <li key={game}>
            <a class="button quiet" {...replayOf(game)}>
              <span class="student-name">Replay game {index + 1}</span>
              {game === result && games.length > 1 && <span class="badge good">The result</span>}
              <small>{progressText(kind, progress)}</small>
            </a>
          </li>
        ))}
        {standings.map(({ game, place, name, number, progress }) => (
          <li key={game}>
            <a class="button quiet" {...replayOf(game)}>
              {won && <span class="student-place">{place}</span>}
              <span class="student-name">
                <bdi>{name}</bdi> <small class="muted">{number}</small>
              </span>
              <small>{progressText(kind, progress)}</small>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Results({ session, view }: HostProps): VNode {
  return (
    <section class="card stack" aria-labelledby="results">
      <h2 id="results">Results</h2>
      <ul class="class-list">
        {view.host?.rounds.map((round) => {
          const label = (
            <>
              {round.mode === "race" ? "Standings" : "Games"}
              <span class="visually-hidden"> of round {round.number}</span>
            </>
          );
          return (
            <li key={round.number}>
              <span>
                {roundTitle(round)} <small class="muted">{round.mapName}</small>
              </span>
              {round.mode !== "lab" && (
                <Opener label={label} title={roundTitle(round)} class="small">
                  {() => <RoundGames session={session} round={round} />}
                </Opener>
              )}
            </li>
          );
        })}
      </ul>
      <KeepHint />
      <Download session={session} file="results.xlsx" />
      <Download session={session} file="results.csv" />
      <Download session={session} file="marks.csv" />
      <p class="muted">
        Results have a row for each student and round; marks, a row for each student. The workbook has both,
        and keeps a number such as 00412345 as it was typed.
      </p>
      <Download session={session} file="lecture.html" />
      <p class="muted">
        The lecture is for the students to keep: the demos and crowd games with their captions, questions and
        tallies, in one file that needs no server. It names nobody.
      </p>
      {view.host?.rounds.some(({ mode }) => mode === "demo") && (
        <Download session={session} file="lesson.yaml" />
      )}
    </section>
  );
}
