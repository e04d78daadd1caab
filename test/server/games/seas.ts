/** A walled sea with its exit at row 7 of the east wall, and a picture in it whose first square is at row 5, column 5. */
export function seaWith(...picture) {
  return Array.from({ length: 15 }, (_, row) =>
    row % 14 === 0 ? "*".repeat(30) : `*    ${picture[row - 5] ?? ""}`.padEnd(29) + (row === 7 ? "X" : "*"),
  );
}

/** The same squares of a board, without trailing water. */
export const pictureOf = (board, rows) => board.slice(5, 5 + rows).map((text) => text.slice(5, 29).trimEnd());

/** If the ship waits: ice is crushed, one shark is held, two merge, and one simply swims. */
export const BUSY_SEA = seaWith("B        $", " *       *", "", "         P    $", "", "", "        $ $");
