export const TYPESCRIPT_TAGS: readonly string[] = ["typescript", "ts", "tsx", "mts", "cts"];
