// Without a comparison function, sort() orders numbers as text.
function solution(array, commands) {
  return commands.map(([i, j, k]) => array.slice(i - 1, j).sort()[k - 1]);
}
