import { signal } from "@preact/signals";
import type { ClassView } from "../../shared/classroom.ts";
import { ApiError, type api } from "../net/api.ts";

/** A request to one of a class's routes. */
export type Command = [method: Parameters<typeof api>[0], path: string, body?: unknown];

/** Makes a command from the class as the commands before it have left it. */
export type Order = (view: ClassView) => Command;

interface ClassLink {
  request(...command: Command): Promise<unknown>;
  /** The view with the highest revision so far, from an answer or from the socket. */
  newest(): ClassView | null;
  adopt(view: ClassView): void;
}

const TROUBLE_SHOWS_MS = 6000;

function isClassView(answer: unknown): answer is ClassView {
  return answer instanceof Object && "revision" in answer && "settings" in answer;
}

function isStale(error: unknown): boolean {
  return error instanceof ApiError && error.error.code === "stale";
}

/** Sends a host's commands one at a time, each once the page has the revision that the one before led to. */
export class CommandQueue {
  /** Why the last command given to `send` did nothing. */
  readonly trouble = signal<Error | null>(null);
  private readonly link: ClassLink;
  private last: Promise<unknown> = Promise.resolve();
  private outage: ApiError | null = null;
  private timer: number | undefined;

  constructor(link: ClassLink) {
    this.link = link;
  }

  /** Resolves with the server's answer, once the page has adopted it. */
  run(order: Order): Promise<unknown> {
    const outageBefore = this.outage;
    const done = this.last.then(() => {
      // Commands that waited behind a lost one must not move the class minutes later.
      if (this.outage !== outageBefore) throw this.outage;
      return this.carryOut(order);
    });
    this.last = done.catch((error: unknown) => {
      if (error instanceof ApiError && error.unreachable) this.outage = error;
    });
    return done;
  }

  /** For a key or a button with no place of its own to report a failure: that goes to `trouble`. */
  send(order: Order): void {
    this.trouble.value = null;
    this.run(order).catch((error: Error) => {
      // A stale command was for a question or a step that has gone. The page already shows that, so it is no error.
      if (isStale(error)) return;
      this.trouble.value = error;
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => {
        this.trouble.value = null;
      }, TROUBLE_SHOWS_MS);
    });
  }

  /** If another device moved the class first, the command is made again from the newest view. */
  private async carryOut(order: Order): Promise<unknown> {
    const command = order(await this.view());
    try {
      return await this.request(command);
    } catch (error) {
      if (!isStale(error)) throw error;
      await this.request(["GET", ""]);
      return this.request(order(await this.view()));
    }
  }

  private async view(): Promise<ClassView> {
    return this.link.newest() ?? ((await this.request(["GET", ""])) as ClassView);
  }

  private async request(command: Command): Promise<unknown> {
    const answer = await this.link.request(...command);
    if (isClassView(answer)) this.link.adopt(answer);
    return answer;
  }
}
