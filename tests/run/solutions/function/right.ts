function solution(n: number, tops: number[]): number {
    let [before, ways]: [number, number] = [1, 1];
    for (const top of tops) {
        const middle = ways * (1 + top) + before;
        [before, ways] = [middle % 10007, (middle + ways) % 10007];
    }
    return ways;
}
