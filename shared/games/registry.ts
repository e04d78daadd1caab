export { battleship } from "./battleship.ts";
export { pirates } from "./pirates.ts";
