/** Remembers each answer. A question that leads back to itself, as broken source can, gets `circular`. */
export function memoize<Key, Value>(
  compute: (key: Key) => Value,
  circular?: NoInfer<Value>,
): (key: Key) => Value {
  const answers = new Map<Key, Value | undefined>();
  return (key) => {
    if (!answers.has(key)) {
      answers.set(key, circular);
      answers.set(key, compute(key));
    }
    return answers.get(key) as Value;
  };
}
