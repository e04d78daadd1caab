/**
 * Returns the value, and throws if it is null or undefined. For a value that must be there, though its type cannot say
 * so.
 */
export function present<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error("A machine reached a state without its data");
  return value;
}
