// Questions that a program asks beside its game. The checker answers them as a player would.

const PAUSE =
  /\b(?:press|hit|push|tap)[\s<[('"]+(?:the[\s<[('"]+)?(?:enter|return|any|a key)\b|\b(?:enter|return)(?: key)?\W+to (?:continue|start|begin|play|proceed|exit|quit)\b|^\W*(?:more|continue)\W*$/i;
/** "Type a move and press Enter" asks for the move. */
const ASKS_FOR_MORE =
  /\b(?:and|then|or)\W+(?:just\W+)?(?:press|hit|push|tap|enter|return)\b|\bto (?:stay|wait|skip|pass|confirm|submit)\b|\b(?:after|when done)\b|^\W*(?:please )?(?:type|enter|input) (?:a|the|your)\b/i;
const YES_OR_NO = /\by(?:es)?\W{1,4}(?:or\W+)?no?\b/i;
const ABOUT_HELP = /instruct|help|rules|how to|again|another|quit|exit/i;
const FILE_QUESTION = /\bfile|\bpath\b|\b(?:map|chart)\b/i;
const MENU_ITEM = /^\W*\w[).:\]]\s/;

export function isPause(prompt: string): boolean {
  return PAUSE.test(prompt) && !ASKS_FOR_MORE.test(prompt);
}

/** The answer that gets on with the game, or null if this is no such question. */
export function yesOrNo(prompt: string): string | null {
  if (!YES_OR_NO.test(prompt)) return null;
  return ABOUT_HELP.test(prompt) ? "n" : "y";
}

export function asksForFile(prompt: string): boolean {
  return FILE_QUESTION.test(prompt) && !MENU_ITEM.test(prompt);
}
