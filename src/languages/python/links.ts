/** The names by which a program at `from` imports a file. Where `from` has no folder, `shop/cart.py` may be `cart`. */
export function moduleNamesOf(file: string, from = ""): string[] {
  const steps = file.replace(/(\/__init__)?\.py$/, "").split("/");
  const names = file.endsWith(".py") ? steps.map((_, start) => steps.slice(start).join(".")) : [];
  const depth = from.split("/").length - 1;
  if (depth === 0) return names;
  const isBeside = file.startsWith(from.replace(/[^/]*$/, ""));
  return names.filter((_, start) => start === 0 || (isBeside && start <= depth));
}

/** In `from shop import cart`, either may be the module. */
export function importedModules(code: string): string[] {
  return [...code.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +([\w., ]*)/gm)].flatMap(([, parent, list = ""]) => {
    const names = list.split(",").map((item) => item.trim().split(" ", 1).join());
    return parent === undefined ? names : [parent, ...names.map((name) => `${parent}.${name}`)];
  });
}
