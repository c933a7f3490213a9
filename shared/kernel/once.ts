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
