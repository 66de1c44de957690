import * as fs from 'fs';

const [, ...tops]: number[] = fs.readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let [last, ways] = [1, 1];
for (const top of tops) {
    last = (ways * (1 + top) + last) % 10007;
    ways = (last + ways) % 10007;
}
console.log(ways);
