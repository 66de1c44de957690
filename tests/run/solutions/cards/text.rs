pub fn part_one(input: &str) -> Option<u32> {
    let points = |line: &str| {
        let (winning, held) = line.split_once(':')?.1.split_once('|')?;
        let wins = |number: &&str| winning.split_whitespace().any(|other| other == *number);
        Some((1 << held.split_whitespace().filter(wins).count()) / 2)
    };
    input.lines().map(points).sum()
}
