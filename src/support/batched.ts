/** Serves all the calls of one turn of the event loop with a single call of `load`. */
export function batched<Key, Value>(load: (keys: Key[]) => Promise<Value[]>): (key: Key) => Promise<Value> {
  let batch: { keys: Key[]; values: Promise<Value[]> } | undefined;
  return async (key) => {
    if (batch === undefined) {
      const keys: Key[] = [];
      const values = new Promise((resolve) => setImmediate(resolve)).then(() => {
        batch = undefined;
        return load(keys);
      });
      batch = { keys, values };
    }
    const index = batch.keys.push(key) - 1;
    return (await batch.values)[index] as Value;
  };
}
