import picomatch from "picomatch";

/** Matches what any glob does, less what any that starts with `!` does. */
export function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const matches = picomatch(wanted.length === 0 && ignore.length > 0 ? ["**"] : wanted, { dot: true, ignore });
  return (path) => matches(path);
}
