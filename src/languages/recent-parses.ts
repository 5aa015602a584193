import { LRUCache } from "lru-cache";

/** A tree takes about a hundred times its text's memory. */
const MAX_TEXT_LENGTH = 1024 * 1024;

/** Several gates read each changed file. They share its tree, so none may alter one. */
export function keepingRecent<Tree extends object>(parse: (text: string) => Tree): (text: string) => Tree {
  const trees = new LRUCache<string, Tree>({
    maxSize: MAX_TEXT_LENGTH,
    sizeCalculation: (_, text) => text.length + 1,
    memoMethod: (text) => parse(text),
  });
  return (text) => trees.memo(text);
}
