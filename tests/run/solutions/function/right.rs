fn solution(n: usize, tops: &[u32]) -> u32 {
    let (mut before, mut ways) = (1, 1);
    for top in &tops[..n] {
        before = (ways * (1 + top) + before) % 10007;
        ways = (before + ways) % 10007;
    }
    ways
}
