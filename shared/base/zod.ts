import type * as z from "zod/mini";

/** Code that the pages load is handed zod rather than importing it, so that they can do without it. */
export type Zod = typeof z;
