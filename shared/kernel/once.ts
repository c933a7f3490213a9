/** A value that is made the first time that it is wanted, and then kept. */
export function once<Value extends object>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

/** The same function, which gives its last result again while its arguments are the very same. */
export function keepingLast<Args extends unknown[], Value>(
  workOut: (...args: Args) => Value,
): (...args: Args) => Value {
  let last: { args: Args; value: Value } | undefined;
  return (...args) => {
    const isSame =
      last?.args.length === args.length && last.args.every((arg, index) => arg === args[index]);
    if (!last || !isSame) last = { args, value: workOut(...args) };
    return last.value;
  };
}

/** The same function, which works out its result once for each object. That has to stay as it is. */
export function oncePer<Key extends object, Value>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = workOut(key)));
    return value;
  };
}

const MOST_TEXTS = 2000;

/** The same for a reader of text. What it gives is shared, and so is never to be changed. */
export function oncePerText<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    let value = known.get(text);
    if (value !== undefined) return value;
    if (known.size > MOST_TEXTS) known.clear();
    known.set(text, (value = read(text)));
    return value;
  };
}
