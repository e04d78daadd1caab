import { writeFileSync } from "node:fs";
import { protocolSchema, SCHEMA_FILE } from "./schemas.ts";

writeFileSync(SCHEMA_FILE, await protocolSchema());
