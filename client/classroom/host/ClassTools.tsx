import type { VNode } from "preact";
import { navigate, urlOf } from "../../browser/navigation.ts";
import { saveFile } from "../../browser/save-file.ts";
import { CopyButton } from "../../components/CopyButton.tsx";
import { Icon } from "../../components/Icon.tsx";
import { QrCode } from "../../components/QrCode.tsx";
import { ApiError } from "../../net/api.ts";
import { saveToken } from "../../net/tokens.ts";
import type { ClassSession } from "../class-session.ts";
import { roomUrl } from "../code.ts";
import { JoinCode } from "../JoinCode.tsx";
import { roundTitle } from "../words.ts";
import { Act, type HostProps, Opener, Setting } from "./parts.tsx";
import { AddressChoice, LoopbackWarning, ScanToTest } from "./Reach.tsx";

/** A plain link cannot carry the token. The bytes are saved untouched, as Excel needs their byte order mark. */
async function downloadResults({ code, token }: ClassSession): Promise<void> {
  const response = await fetch(urlOf(`api/classes/${code}/results.csv`), {
    headers: { Authorization: `Bearer ${token}` },
  }).catch(() => null);
  if (!response?.ok) throw new ApiError(response?.status ?? 0, await response?.json().catch(() => undefined));
  saveFile(await response.blob(), `crowsnest-${code}.csv`);
}

async function deleteClass(session: ClassSession): Promise<void> {
  await session.call("DELETE", "");
  saveToken("host", session.code, null);
  navigate("", { replace: true });
}

function Download({ session }: { session: ClassSession }): VNode {
  return (
    <Act run={() => downloadResults(session)}>
      <Icon name="download" />
      Download results (CSV)
    </Act>
  );
}

/** The steps that get a room in: the projector, and a test from one phone. */
export function Invitation({ session, view }: HostProps): VNode {
  return (
    <section class="card stack invitation" aria-label="How students join">
      <LoopbackWarning view={view} />
      <JoinCode view={view} />
      <div class="row">
        <a class="button primary" href={urlOf(`class/${view.class}`)} target="_blank" rel="noreferrer">
          Open the projector
        </a>
        <Opener label="Scan to test" title="Can phones get through?">
          {() => <ScanToTest session={session} view={view} />}
        </Opener>
      </div>
    </section>
  );
}

function Results({ session, view }: HostProps): VNode {
  return (
    <section class="card stack" aria-labelledby="results">
      <h2 id="results">Results</h2>
      <ul class="class-list">
        {view.host?.rounds.map((round) => (
          <li key={round.number}>
            <span>
              {roundTitle(round)} <small class="muted">{round.mapName}</small>
            </span>
            {round.game && (
              <a href={urlOf(`watch/${round.game}?at=0`)} target="_blank" rel="noreferrer">
                Replay<span class="visually-hidden"> round {round.number}</span>
              </a>
            )}
          </li>
        ))}
      </ul>
      <Download session={session} />
      <p class="muted">A row for each student and round, with a link to its replay.</p>
    </section>
  );
}

export function ClassTools(props: HostProps): VNode {
  const { session, view } = props;
  const hostLink = roomUrl(view, `host/${view.class}#token=${session.token}`);
  return (
    <>
      {view.round && <Invitation {...props} />}
      <section class="card stack" aria-labelledby="joining">
        <h2 id="joining">Joining</h2>
        <div>
          <Setting {...props} name="typedNames">
            Let students type their names
          </Setting>
          <Setting {...props} name="askNumber">
            Ask for a student number
          </Setting>
        </div>
        <AddressChoice {...props} />
      </section>
      {view.round && <Results {...props} />}
      <section class="card stack" aria-labelledby="this-class">
        <h2 id="this-class">This class</h2>
        <Opener label="Host from another device" title="The host link">
          {() => (
            <>
              <p class="notice warn">Whoever has this link runs the class. Keep it off the projector.</p>
              <LoopbackWarning view={view} />
              <div class="dialog-qr">
                <QrCode url={hostLink} />
                <CopyButton text={hostLink}>Copy the host link</CopyButton>
              </div>
            </>
          )}
        </Opener>
        <Opener label="Delete the class" title={`Delete class ${view.class}?`} class="danger">
          {() => (
            <>
              <p>Its students, results and replays go with it. This cannot be undone.</p>
              <div class="row">
                <Download session={session} />
                <Act class="danger" run={() => deleteClass(session)}>
                  Delete for good
                </Act>
              </div>
            </>
          )}
        </Opener>
      </section>
    </>
  );
}
