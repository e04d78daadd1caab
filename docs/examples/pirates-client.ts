// Plays Pirates over the WebSocket. It needs the `ws` package:
//   npx tsx pirates-client.ts http://127.0.0.1:3000
// It steers straight for the exit, which is enough on `open-water`. Change chooseMove to do better.
import { WebSocket } from "ws";

const server = process.argv[2] ?? "http://127.0.0.1:3000";

function find(board: string[][], symbol: string): [row: number, col: number] {
  const row = board.findIndex((squares) => squares.includes(symbol));
  return [row, board[row]?.indexOf(symbol) ?? -1];
}

function chooseMove(board: string[][]): string {
  const [row, col] = find(board, "P");
  const [exitRow, exitCol] = find(board, "X");
  if (Math.abs(exitCol - col) > Math.abs(exitRow - row)) return exitCol > col ? "e" : "w";
  return exitRow > row ? "s" : "n";
}

async function main(): Promise<void> {
  const response = await fetch(`${server}/api/games`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ kind: "pirates", map: { name: "open-water" } }),
  });
  if (!response.ok) throw new Error(`The server refused: ${await response.text()}`);
  const { id: game, token } = (await response.json()) as { id: string; token: string };
  console.log(`Watch at ${server}/watch/${game}`);

  const socket = new WebSocket(`${server.replace(/^http/, "ws")}/ws`);
  const send = (message: object): void => socket.send(JSON.stringify(message));
  let board: string[][] = [];

  socket.on("open", () => send({ type: "join", game, token }));
  socket.on("message", (data) => {
    const message = JSON.parse(data.toString());
    if (message.type === "error") throw new Error(message.message);
    if (message.type !== "snapshot" && message.type !== "transition") return;

    // A snapshot has the whole board; a transition has the whole board or the squares that changed.
    if (message.board) board = message.board.map((row: string) => [...row]);
    for (const [row, col, symbol] of message.changes ?? []) board[row]?.splice(col, 1, symbol);
    console.log(message.verdict ?? message.message);

    if (message.verdict) socket.close();
    else if ((message.to ?? message.state) === "playing.captain") {
      const { seq } = message;
      const command = { type: "command", game, id: `after-${seq}`, after: seq, input: chooseMove(board) };
      setTimeout(() => send(command), 200); // So that spectators can follow.
    }
  });
}

void main();
