import type { ClassView } from "../../shared/classroom.ts";
import { urlOf } from "../browser/navigation.ts";

/** A class's code as the server spells it, however it was typed. */
export function tidyCode(typed: string): string {
  return typed.replace(/%20|[^a-z0-9]/gi, "").toUpperCase();
}

/** A link for the room's phones, which may know the server by another address than this page does. */
export function roomUrl({ baseUrl }: ClassView, path: string): string {
  return baseUrl ? `${baseUrl}/${path}` : urlOf(path);
}
