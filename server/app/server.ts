import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { messageOf } from "../../shared/base/words.ts";
import { ServerAddresses } from "../access/addresses.ts";
import { Gate, type GateOptions } from "../access/gate.ts";
import { neverBackwards } from "../base/clock.ts";
import { UserError } from "../base/errors.ts";
import { DEFAULT_LIMITS, type Limits } from "../base/limits.ts";
import { Metrics } from "../base/metrics.ts";
import { packagePath } from "../base/package-root.ts";
import { IncomingRequest } from "../http/incoming-request.ts";
import { loadPages } from "../http/pages.ts";
import { createRoutes } from "../http/routes.ts";
import type { Log } from "../log/log.ts";
import { Rooms } from "../socket/rooms.ts";
import { SocketServer } from "../socket/socket-server.ts";
import { App } from "./app.ts";

export interface ServerOptions extends GateOptions {
  host: string;
  port: number;
  /** The server closes it when it stops. */
  log: Log;
  logger: Logger;
  maps?: string;
  limits?: Partial<Limits>;
  now?: () => number;
}

export interface RunningServer {
  addresses: ServerAddresses;
  app: App;
  close(): Promise<void>;
}

/** A lecture hall that reconnects at once overflows the default of 511. */
const LISTEN_BACKLOG = 8192;

/** Longer than a proxy keeps an idle connection, so that it never reuses one that is being closed. */
const KEEP_ALIVE_MS = 65_000;

async function listen(http: Server, host: string, port: number): Promise<number> {
  try {
    await once(http.listen({ host, port, backlog: LISTEN_BACKLOG }), "listening");
    return (http.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") {
      throw new UserError(
        `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
      );
    }
    throw new UserError(`Cannot listen on ${host}, port ${port}: ${messageOf(error)}`);
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { log, logger, now: wallClock = Date.now } = options;
  const pages = loadPages(packagePath("dist", "client"));
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const app = new App(
    { log, logger, now: neverBackwards(wallClock), limits, metrics: new Metrics() },
    options.maps,
    wallClock,
  );
  const gate = new Gate(options);
  const addresses = new ServerAddresses(options.host, options.publicUrl);
  const http = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, IncomingMessage: IncomingRequest },
    createRoutes({ app, gate, addresses }, pages),
  );
  const sockets = new SocketServer(http, app, new Rooms(app.services, addresses, pages.build), gate);

  const close = async (): Promise<void> => {
    const closed = new Promise((resolve) => http.close(resolve));
    sockets.close();
    // Requests under way get a moment to finish.
    const impatience = setTimeout(() => http.closeAllConnections(), 500);
    await closed;
    clearTimeout(impatience);
    await app.close();
  };

  try {
    addresses.port = await listen(http, options.host, options.port);
  } catch (error) {
    await close();
    throw error;
  }
  // Running out of file descriptors, say, must not end the games in progress.
  http.on("error", (error) => logger.error({ cause: error.message }, "cannot accept a connection"));
  await app.retention.sweep();
  return { addresses, app, close };
}
