fn solution(_n: usize, tops: Vec<u32>) -> u32 {
    let (mut free, mut taken) = (1, 0);
    for top in tops {
        (free, taken) = (((2 + top) * free + (1 + top) * taken) % 10007, (free + taken) % 10007);
    }
    free + taken
}
