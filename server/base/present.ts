/** For what a machine's shape guarantees and its types cannot. */
export function present<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error("A machine reached a state without its data");
  return value;
}
