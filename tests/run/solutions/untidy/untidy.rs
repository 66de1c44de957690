#![allow(dead_code)]
// 산 모양 타일링
use std::sync::Mutex;

static TABLE: Mutex<[i64; 2]> = Mutex::new([1, 1]);

impl Solution {
    pub fn solution(n: i32, tops: &mut Vec<i64>) -> i64 {
        println!("디버그 {n}");
        let mut table = TABLE.lock().unwrap();
        for factor in tops.drain(..).flat_map(|top| [1 + top, 1]) {
            *table = [table[1], (table[1] * factor + table[0]) % 10007];
        }
        table[1]
    }
}

fn main() {
    println!("{}", Solution::solution(2, &mut vec![0, 1]));
}
