import "./command.css";
import type { VNode } from "preact";
import { urlOf } from "../browser/navigation.ts";
import { CopyButton } from "./CopyButton.tsx";

/** In Windows PowerShell, plain `curl` is another command. */
const CURL = navigator.userAgent.includes("Windows") ? "curl.exe" : "curl";

/** A command to paste into a terminal. `name` completes "Copy the command". */
export function Command({ text, name }: { text: string; name: string }): VNode {
  return (
    <div class="command">
      <code>{text}</code>
      <CopyButton text={text}>
        Copy<span class="visually-hidden"> the command {name}</span>
      </CopyButton>
    </div>
  );
}

export function GetChecker(): VNode {
  const checker = new URL(urlOf("check.mjs"), location.href).href;
  return (
    <>
      <p>
        Open a new terminal in the folder that holds your source file, which most IDEs call <code>src</code>.
        Paste this, and press Enter:
      </p>
      <Command text={`${CURL} -fO "${checker}"`} name="that gets the checker" />
      <p>
        Or{" "}
        <a href={checker} download>
          download check.mjs
        </a>{" "}
        and move it to that folder. If the browser calls the download insecure, press <b>Keep</b>.
      </p>
    </>
  );
}
