//! An oracle that knows nothing of the recurrence: a tiling is a matching of the graph whose
//! nodes are the triangles and whose edges join those that share a side.

use crate::mountain::{Method, Options, solve};

/// Corners on a grid whose unit is half a side across and one row up.
type Triangle = [(usize, usize); 3];

fn triangles(tops: &[bool]) -> Vec<Triangle> {
    let upward = |x, y| [(x, y), (x + 2, y), (x + 1, y + 1)];
    let mut all = vec![upward(0, 0)];
    for (index, &top) in tops.iter().enumerate() {
        let x = 2 * index + 1;
        all.push([(x, 1), (x + 2, 1), (x + 1, 0)]);
        all.extend(top.then(|| upward(x, 1)));
        all.push(upward(x + 1, 0));
    }
    all
}

fn matchings(triangles: &[Triangle], uncovered: u32) -> u64 {
    if uncovered == 0 {
        return 1;
    }
    let first = triangles[uncovered.trailing_zeros() as usize];
    let rest = uncovered & (uncovered - 1);
    let shares_side = |other: &Triangle| other.iter().filter(|c| first.contains(c)).count() == 2;
    let partners =
        (0..triangles.len()).filter(|&i| rest >> i & 1 == 1 && shares_side(&triangles[i]));
    matchings(triangles, rest) + partners.map(|i| matchings(triangles, rest ^ 1 << i)).sum::<u64>()
}

#[test]
fn every_method_counts_the_matchings_of_every_shape_up_to_seven_tops() {
    for n in 0..=7 {
        for bits in 0..1u32 << n {
            let tops: Vec<bool> = (0..n).map(|index| bits >> index & 1 == 1).collect();
            let triangles = triangles(&tops);
            let count = matchings(&triangles, (1 << triangles.len()) - 1);
            for method in [Method::Enumerate, Method::Memo, Method::Dp, Method::Fast] {
                let options = Options::new().method(method);
                assert_eq!(solve(&tops, &options).unwrap(), count % 10_007, "{method:?} {tops:?}");
                assert_eq!(solve(&tops, &options.exact()).unwrap(), count, "{method:?} {tops:?}");
            }
        }
    }
}
