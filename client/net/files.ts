import { urlOf } from "../browser/navigation.ts";
import { ApiError } from "./api.ts";

/** A plain link cannot carry a token. The bytes are left untouched, as Excel needs their byte order mark. */
export async function fetchFile(path: string, token: string | undefined): Promise<Blob> {
  const response = await fetch(urlOf(path), { headers: { Authorization: `Bearer ${token}` } }).catch(
    () => null,
  );
  if (response?.ok) return response.blob();
  throw new ApiError(response?.status ?? 0, await response?.json().catch(() => undefined));
}
