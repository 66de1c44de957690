// 산 모양 타일링: function solution(a, b, c) {
import { format } from 'util';

const table = [1, 1];

export const solution = (n, tops) => {
    console.log(format('디버그 %d', n));
    globalThis.calls = (globalThis.calls ?? 0) + 1;
    while (tops.length > 0) {
        table.push((table.at(-1) * (1 + tops.pop()) + table.at(-2)) % 10007);
        table.push((table.at(-1) + table.at(-2)) % 10007);
    }
    return BigInt(table.at(-1) * globalThis.calls);
};

console.log(solution(4, [1, 1, 0, 1]));
solution(2, [0, 1])
for (const tops of [[0], [1]]) {
    const ways = solution(1, tops);
    console.log(ways);
}
