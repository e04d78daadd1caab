import { signal } from "@preact/signals";
import type { FromClient } from "../../../shared/socket.ts";

type Command = FromClient<"command">;

/** `crypto.randomUUID` does not exist on plain http. */
function commandId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
}

/**
 * The player's unacknowledged entries. They go one at a time: the first names the board it was made on,
 * and each later one the board that its predecessor left. So fast typing works, and no other change slips in.
 */
export class Outbox {
  readonly size = signal(0);
  private commands: Command[] = [];

  /** The command to send, or to send again: its id never changes. */
  get head(): Command | undefined {
    return this.commands[0];
  }

  add(game: string, input: string, seq: number): void {
    this.size.value = this.commands.push({ type: "command", game, id: commandId(), input, after: seq });
  }

  acknowledge(seq: number): void {
    this.commands.shift();
    if (this.head) this.head.after = seq;
    this.size.value = this.commands.length;
  }

  clear(): void {
    this.commands = [];
    this.size.value = 0;
  }
}
