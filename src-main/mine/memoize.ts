/** Remembers each answer. A question that leads back to itself, as broken source can, gets `circular`. */
export function memoize<Key, Value>(
  compute: (key: Key) => Value,
  circular?: NoInfer<Value>,
): (key: Key) => Value {
  const answers = new Map<Key, Value | undefined>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as Value;
    answers.set(key, circular);
    const answer = compute(key);
    answers.set(key, answer);
    return answer;
  };
}
