import "./check.css";
import type { VNode } from "preact";
import { FACTS, KINDS } from "../../shared/games/index.ts";
import { urlOf } from "../browser/navigation.ts";
import { CopyButton } from "../components/CopyButton.tsx";
import { Page } from "../components/Page.tsx";

/** In Windows PowerShell, plain `curl` is another command. */
const CURL = navigator.userAgent.includes("Windows") ? "curl.exe" : "curl";

function Command({ text, name }: { text: string; name: string }): VNode {
  return (
    <div class="check-command">
      <code>{text}</code>
      <CopyButton text={text}>
        Copy<span class="visually-hidden"> the command {name}</span>
      </CopyButton>
    </div>
  );
}

export default function Check(): VNode {
  const checker = new URL(urlOf("check.mjs"), location.href).href;
  return (
    <Page title="Check your program" class="check">
      <h1>Check your program</h1>
      <p class="muted">The checker plays your program on your own computer, and says which rule it breaks.</p>
      <section class="card stack">
        <h2>1. Install Node</h2>
        <p>
          Install the LTS version from <a href="https://nodejs.org/en/download">nodejs.org</a>. You need do
          this only once.
        </p>
      </section>
      <section class="card stack">
        <h2>2. Get the checker</h2>
        <p>
          Open a new terminal in the folder that holds your source file, which most IDEs call <code>src</code>
          . Paste this, and press Enter:
        </p>
        <Command text={`${CURL} -fO "${checker}"`} name="that gets the checker" />
        <p>
          Or{" "}
          <a href={checker} download>
            download check.mjs
          </a>{" "}
          and move it to that folder. If the browser calls the download insecure, press <b>Keep</b>.
        </p>
      </section>
      <section class="card stack">
        <h2>3. Run it</h2>
        <p>Put your own Java, C, C++ or Python file at the end.</p>
        {KINDS.map((kind) => (
          <Command
            key={kind}
            text={`node check.mjs ${kind} YourFile.java`}
            name={`for ${FACTS[kind].title}`}
          />
        ))}
      </section>
      <p>
        The{" "}
        <a href={urlOf("students.md")} target="_blank" rel="noopener">
          students' guide
        </a>{" "}
        says where each IDE keeps your source, and what to do if a step fails.
      </p>
    </Page>
  );
}
