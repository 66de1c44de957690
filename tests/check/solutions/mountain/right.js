function solution(n, tops) {
  let [free, taken] = [1, 0];
  for (const top of tops) {
    [free, taken] = [((2 + top) * free + (1 + top) * taken) % 10007, (free + taken) % 10007];
  }
  return (free + taken) % 10007;
}
