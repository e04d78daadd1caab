import type { NoteHolder, Stream, StreamKind } from "../log.ts";

export const FORMAT_KEY = "crowsnest:format";
/** The instructor key of the servers that were given none. */
export const MADE_KEY = "crowsnest:instructor-key";
/** Removed streams whose owned streams have yet to follow them. */
export const REMOVED_KEY = "crowsnest:removed";

export const logKey = (stream: Stream): string => `crowsnest:{${stream}}:log`;
export const presenceKey = (stream: Stream): string => `crowsnest:{${stream}}:presence`;
export const notesKey = (holder: NoteHolder): string => `crowsnest:{${holder}}:notes`;
export const ownedKey = (owner: Stream): string => `crowsnest:{${owner}}:owned`;
export const channelOf = logKey;

/** For trying the user's rights. */
export const PROBE_CHANNEL = channelOf("game:#probe");

/**
 * Every stream of a kind, scored by a time no later than its last append, so that moves never have to update it.
 * One that has an owner is scored infinite, which keeps it from retention.
 */
export const indexKey = (streamOrKind: Stream | StreamKind): string =>
  `crowsnest:index:${streamOrKind.split(":", 1)[0]}`;
