const [, ...tops] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
let last = 1;
let ways = 1;
tops.forEach((top) => {
    last = (ways * (1 + top) + last) % 10007;
    ways = (last + ways) % 10007;
});
console.error('done');
console.log(ways);
