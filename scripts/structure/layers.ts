/**
 * The folders of the server and of the client, from top to bottom. A folder imports only from itself, from the rows
 * below its own, and from shared. "." is the files that are in no folder.
 */
export const LAYERS = {
  server: [
    ["cli"],
    ["app"],
    ["http", "socket"],
    ["access"],
    ["classroom"],
    ["play"],
    ["library"],
    ["programs"],
    ["workers"],
    ["games"],
    ["engine", "log"],
    ["map-file", "lesson-file"],
    ["base"],
  ],
  client: [
    ["."],
    ["pages", "take-home"],
    ["editor"],
    ["classroom"],
    ["game"],
    ["maps"],
    ["games"],
    ["game-module"],
    ["board", "components"],
    ["net"],
    ["browser", "styles"],
  ],
};

/** Folders that are closed even to most of the rows above them. */
export const ONLY_IMPORTED_BY = { "server/programs/process": ["server/cli"] };

/** Words that a game uses for something of its own, though they are another game's kind. Pirates has battleships. */
export const OWN_WORDS = { pirates: ["battleship"] };
