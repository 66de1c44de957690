function solution(n, tops) {
  const counts = (i) => {
    if (i === 0) return [1, 0];
    const [free, taken] = counts(i - 1);
    const top = tops[i - 1];
    return [((2 + top) * free + (1 + top) * taken) % 10007, (free + taken) % 10007];
  };
  const [free, taken] = counts(n);
  return (free + taken) % 10007;
}
