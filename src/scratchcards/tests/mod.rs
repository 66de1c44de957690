mod answers;
mod paths;

use dashu_int::UBig;

use super::Card;

/// Both answers as the statement puts them, one copy count for each card.
fn by_the_statement(cards: &[Card]) -> [UBig; 2] {
    let mut points = UBig::ZERO;
    let mut instances = vec![UBig::ONE; cards.len()];
    for (index, card) in cards.iter().enumerate() {
        let matches = card.held.iter().filter(|held| card.winning.contains(held)).count();
        points += (UBig::ONE << matches) >> 1;
        let won = instances[index].clone();
        instances.iter_mut().skip(index + 1).take(matches).for_each(|count| *count += &won);
    }
    [points, instances.into_iter().sum()]
}
