// 산 모양 타일링: function solution(a, b, c) {
import { format } from 'util';

interface Table extends Array<number> {}
const table: Table = [1, 1];

export function solution(n: number, tops: number[]): number {
    console.log(format('디버그 %d', n));
    while (tops.length > 0) {
        table.push((table.at(-1)! * (1 + (tops.pop() as number)) + table.at(-2)!) % 10007);
        table.push((table.at(-1)! + table.at(-2)!) % 10007);
    }
    return table.at(-1)!;
}

console.log(solution(4, [1, 1, 0, 1]));
