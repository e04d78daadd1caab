/** Browser storage that falls back on memory, since private modes and full disks refuse writes. */
function safe(area: () => Storage): {
  get(key: string): string | null;
  /** Null also if what is stored is not JSON. */
  getJson<Value>(key: string): Value | null;
  set(key: string, value: string | null): void;
  names(): string[];
} {
  const unsaved = new Map<string, string | null>();
  return {
    names() {
      const names = new Set(unsaved.keys());
      try {
        for (const name of Object.keys(area())) if (name.startsWith("crowsnest:")) names.add(name.slice(10));
      } catch {
        // The browser refuses storage, so only the keys in memory can be listed.
      }
      return [...names].filter((name) => this.get(name) !== null);
    },
    get(key) {
      if (unsaved.has(key)) return unsaved.get(key) ?? null;
      try {
        return area().getItem(`crowsnest:${key}`);
      } catch {
        return null;
      }
    },
    getJson(key) {
      try {
        return JSON.parse(this.get(key) ?? "null");
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        if (value === null) area().removeItem(`crowsnest:${key}`);
        else area().setItem(`crowsnest:${key}`, value);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const stored = safe(() => localStorage);

/** Calls back when another tab may have changed `stored`, also while this page was parked for Back. */
export function onStoredElsewhere(listener: () => void): void {
  for (const type of ["storage", "pageshow"]) addEventListener(type, listener);
}

export const storedForTab = safe(() => sessionStorage);
