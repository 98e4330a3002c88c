/** A failed connection to a host with several addresses has an empty message, and only a code. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message || ((error as NodeJS.ErrnoException).code ?? error.name);
}

/** Runs a command, and turns what it throws into one line and an exit code: 2 for bad arguments, else 1. */
export async function exitCodeOf(command: string, work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    const misused = String((error as NodeJS.ErrnoException).code).startsWith("ERR_PARSE_ARGS");
    console.error(`howlpost ${command}: ${reasonOf(error)}${misused ? ` (see howlpost ${command} --help)` : ""}`);
    return misused ? 2 : 1;
  }
}
