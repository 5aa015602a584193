/** The names by which a file may be imported: `shop/cart.py` as `shop.cart` or `cart`. */
export function moduleNamesOf(file: string): string[] {
  const steps = file.replace(/(\/__init__)?\.py$/, "").split("/");
  return file.endsWith(".py") ? steps.map((_, start) => steps.slice(start).join(".")) : [];
}

/** In `from shop import cart`, either may be the module. */
export function importedModules(code: string): string[] {
  return [...code.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +([\w., ]*)/gm)].flatMap(([, parent, list = ""]) => {
    const names = list.split(",").map((item) => item.trim().split(" ", 1).join());
    return parent === undefined ? names : [parent, ...names.map((name) => `${parent}.${name}`)];
  });
}
