import { isAbsolute, posix, relative, sep } from "node:path";

/** Whether `path` is `folder` or lies below it. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** As reports name a file: with forward slashes, and relative where it lies below `root`. */
export function displayPath(root: string, path: string): string {
  return (isInside(root, path) ? relative(root, path) : path).split(sep).join("/");
}

/** A file's name without its extension, which a build keeps. */
export function stemOf(path: string): string {
  return posix.parse(path).name;
}
