import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../../scripts/programs.ts";
import { freePort, untilListening } from "./ports.ts";
import { afterTest, apiAt, ROOT, tempFolder } from "./server.ts";

/** The least that passes WebSockets. It adds no header that shows a proxy. */
const BARE_SITE = `server {
  listen 80;
  location / {
    proxy_pass http://127.0.0.1:3000;
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection "upgrade";
  }
}`;

/**
 * A real nginx in front of `servers`, on a configuration from docs/deploy with only its addresses changed, or on "bare".
 * `url` includes the configuration's path prefix.
 */
export async function startNginx(servers, file = "nginx.conf", resolver = "") {
  const folder = tempFolder();
  const port = await freePort();
  const documented = file === "bare" ? BARE_SITE : readFileSync(join(ROOT, "docs/deploy", file), "utf8");
  const site = documented
    .replace("listen 80;", `listen 127.0.0.1:${port};`)
    .replace("server_name cs.example.edu", "server_name 127.0.0.1 lan.test")
    .replace("resolver 127.0.0.11", `resolver ${resolver}`)
    .replace(":3000", `:${servers[0].port}`);
  // Debian ships a site like this, switched on.
  const defaultSite =
    file === "nginx.conf"
      ? `server { listen 127.0.0.1:${port} default_server; server_name _; return 404; }`
      : "";
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  const configuration = join(folder, "nginx.conf");
  writeFileSync(
    configuration,
    `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off; ${temporary.join(" ")}\n${site} ${defaultSite} }`,
  );
  chmodSync(folder, 0o755);

  const args = ["-p", folder, "-c", configuration, "-e", join(folder, "error.log")];
  const child = spawn(findProgram("nginx") ?? "nginx", args, { stdio: "inherit" });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  afterTest(stop);
  await untilListening(port, child);
  const url = `http://127.0.0.1:${port}${/location (\S*)\/ \{/.exec(documented)[1]}`;
  return { url, port, api: apiAt(url), stop };
}
