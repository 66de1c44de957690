function solution(n, tops) {
    let [before, ways] = [1, 1];
    for (const top of tops) {
        const middle = ways * (1 + top) + before;
        [before, ways] = [middle % 10007, (middle + ways) % 10007];
    }
    return ways;
}
