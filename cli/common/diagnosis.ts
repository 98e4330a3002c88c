/** What a check found. A warning limits the service; a failure stops it. */
export type Diagnosis =
  | { readonly level: "ok"; readonly found: string }
  | { readonly level: "warn" | "fail"; readonly found: string; readonly remedy: string };

export const ok = (found: string): Diagnosis => ({ level: "ok", found });
export const warn = (found: string, remedy: string): Diagnosis => ({ level: "warn", found, remedy });
export const fail = (found: string, remedy: string): Diagnosis => ({ level: "fail", found, remedy });

export function printDiagnosis(name: string, diagnosis: Diagnosis): void {
  const label = `${diagnosis.level.padEnd(6)}${name.padEnd(11)}`;
  const remedy = diagnosis.level === "ok" ? [] : diagnosis.remedy.split("\n");
  console.log(label + [diagnosis.found, ...remedy].join(`\n${" ".repeat(label.length)}`));
}
