fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let (mut last, mut ways) = (1, 1);
    for top in text.split_whitespace().skip(1).flat_map(str::parse::<u32>) {
        last = (ways * (1 + top) + last) % 10007;
        ways = (last + ways) % 10007;
    }
    println!("{ways}");
}
