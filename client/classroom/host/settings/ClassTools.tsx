import type { VNode } from "preact";
import type { ClassAccess } from "../../../../shared/class-http.ts";
import { navigate, urlOf } from "../../../browser/navigation.ts";
import { CopyButton } from "../../../components/CopyButton.tsx";
import { KeepHint } from "../../../components/KeepHint.tsx";
import { QrCode } from "../../../components/QrCode.tsx";
import { saveToken } from "../../../net/tokens.ts";
import type { ClassSession } from "../../class-session.ts";
import { roomUrl } from "../../code.ts";
import { JoinCode } from "../../JoinCode.tsx";
import { Act, Fold, type HostProps, Opener, Setting } from "../parts/parts.tsx";
import { TextSetting } from "../parts/TextSetting.tsx";
import { Download, Results } from "../results/Results.tsx";
import { AddressChoice, LoopbackWarning, ScanToTest } from "./Reach.tsx";

async function deleteClass(session: ClassSession): Promise<void> {
  await session.call("DELETE", "");
  saveToken("host", session.code, null);
  navigate("", { replace: true });
}

async function replaceHostLink(session: ClassSession): Promise<void> {
  const { token } = await session.call<ClassAccess>("PUT", "/host-token");
  saveToken("host", session.code, token);
  location.reload();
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
      {!view.settings.askNumber && (
        <div class="notice row">
          <span>Without student numbers, marks do not carry over to another day or device.</span>
          <Act class="small push" run={() => session.call("PATCH", "", { askNumber: true })}>
            Ask for numbers
          </Act>
        </div>
      )}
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
        <TextSetting
          label="Title"
          value={view.title ?? ""}
          placeholder="CS 101, section 3"
          action="Save"
          save={(title) => session.call("PATCH", "", { title })}
        />
        <Opener label="Host from another device" title="The host link">
          {() => (
            <>
              <p class="notice warn">Whoever has this link runs the class. Keep it off the projector.</p>
              <LoopbackWarning view={view} />
              <div class="dialog-qr">
                <QrCode url={hostLink} />
                <CopyButton text={hostLink}>Copy the host link</CopyButton>
              </div>
              <Fold title="Lost a device, or has someone seen the link?">
                <p>A new link puts every other host device out. This page reloads, and the class goes on.</p>
                <Act class="danger" run={() => replaceHostLink(session)}>
                  Replace the host link
                </Act>
              </Fold>
            </>
          )}
        </Opener>
        <Opener
          label="Delete the class"
          title={`Delete ${view.title ?? "class"} ${view.class}?`}
          class="danger"
        >
          {() => (
            <>
              <p>Its students, results and replays go with it. This cannot be undone.</p>
              <div class="row">
                <Download session={session} file="results.xlsx" />
                <Act class="danger" run={() => deleteClass(session)}>
                  Delete for good
                </Act>
              </div>
              <KeepHint />
            </>
          )}
        </Opener>
      </section>
    </>
  );
}
