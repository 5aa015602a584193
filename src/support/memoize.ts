/** Computes once per key. A promise is shared as it is, also when it rejects. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/** The same for as long as the key lives. Of the other arguments, the first call's count. */
export function memoizeWeakly<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const values = new WeakMap<Key, Value>();
  return (key, ...rest) => {
    if (!values.has(key)) values.set(key, compute(key, ...rest));
    return values.get(key) as Value;
  };
}

export function once<Value>(compute: () => Value): () => Value {
  const memoized = memoize<undefined, Value>(compute);
  return () => memoized(undefined);
}
