import "./check.css";
import type { VNode } from "preact";
import { FACTS, KINDS } from "../../shared/games/index.ts";
import { urlOf } from "../browser/navigation.ts";
import { Command, GetChecker } from "../components/Command.tsx";
import { Page } from "../components/Page.tsx";

export default function Check(): VNode {
  return (
    <Page title="Check your program" class="checker">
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
        <GetChecker />
      </section>
      <section class="card stack">
        <h2>3. Run it</h2>
        <p>Put your own Java, C, C++ or Python file at the end.</p>
        {KINDS.filter((kind) => FACTS[kind].parts).map((kind) => (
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
