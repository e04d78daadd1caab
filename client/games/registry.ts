export { battleship } from "./battleship/index.ts";
export { pirates } from "./pirates/index.ts";
