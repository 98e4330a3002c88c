/** What one of the doctor's checks found. A warning limits the service; a failure stops it. */
export type Diagnosis =
  | { readonly level: "ok"; readonly found: string }
  | { readonly level: "warn" | "fail"; readonly found: string; readonly remedy: string };

export const ok = (found: string): Diagnosis => ({ level: "ok", found });
export const warn = (found: string, remedy: string): Diagnosis => ({ level: "warn", found, remedy });
export const fail = (found: string, remedy: string): Diagnosis => ({ level: "fail", found, remedy });
