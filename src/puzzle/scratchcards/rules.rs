//! The constraints that official inputs keep. The number of cards is not among them: the statement
//! gives none, and a small counterexample has to be valid.

use super::deck::{self, HELD, LARGEST_NUMBER, WINNING};
use crate::scratchcards::Card;
use crate::text::{Words, say};

/// How many numbers a side of the statement's example has.
const EXAMPLE_SIDES: (usize, usize) = (5, 8);

/// The first constraint that the cards break.
pub fn check(cards: &[Card]) -> Result<(), Words> {
    let first = cards.first().ok_or_else(|| say!("there is no card", "카드가 없습니다"))?;
    for (card, position) in cards.iter().zip(1..) {
        if card.id != position {
            return Err(say!(
                "card {position} has the id {id}, but ids count up from 1 in order",
                "{position}번째 카드의 ID가 {id}입니다. ID는 1부터 차례대로 늘어나야 합니다",
                id = card.id
            ));
        }
        check_side(card.id, || say!("winning", "당첨"), &card.winning)?;
        check_side(card.id, || say!("held", "내"), &card.held)?;
    }
    let matches = deck::match_counts(cards);
    if let Some(index) = (0..cards.len()).find(|&index| index + matches[index] >= cards.len()) {
        return Err(say!(
            "card {card} wins a copy of card {won}, past the last card",
            "{card}번 카드가 마지막 카드를 넘어 {won}번 카드를 복사합니다",
            card = index + 1,
            won = index + 1 + matches[index]
        ));
    }
    let sides = |card: &Card| (card.winning.len(), card.held.len());
    let (winning, held) =
        if sides(first) == EXAMPLE_SIDES { EXAMPLE_SIDES } else { (WINNING, HELD) };
    if let Some(card) = cards.iter().find(|card| sides(card) != (winning, held)) {
        return Err(say!(
            "card {id} has {left} winning and {right} held numbers, but the layout has {winning} \
             and {held}",
            "{id}번 카드에는 당첨 번호 {left}개와 내 번호 {right}개가 있는데, 정해진 개수는 \
             {winning}개와 {held}개입니다",
            id = card.id,
            left = card.winning.len(),
            right = card.held.len()
        ));
    }
    if deck::total_instances(&matches) >= 1 << 31 {
        return Err(say!(
            "part 2 reaches 2^31, which no real input does",
            "파트 2의 답이 2^31 이상인데, 실제 입력에서는 그런 일이 없습니다"
        ));
    }
    Ok(())
}

fn check_side(id: u64, side: fn() -> Words, numbers: &[u64]) -> Result<(), Words> {
    let mut seen = 0_u128;
    for &number in numbers {
        if !(1..=LARGEST_NUMBER).contains(&number) {
            return Err(say!(
                "card {id} has the {side} number {number}, outside 1..{LARGEST_NUMBER}",
                "{id}번 카드의 {side} 번호({number})가 1..{LARGEST_NUMBER} 범위를 벗어납니다",
                side = side()
            ));
        }
        if seen & (1 << number) != 0 {
            return Err(say!(
                "card {id} repeats the {side} number {number}",
                "{id}번 카드의 {side} 번호({number})가 중복됩니다",
                side = side()
            ));
        }
        seen |= 1 << number;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::shrink::plain_card;
    use super::*;

    fn deck(matches: &[usize]) -> Vec<Card> {
        matches.iter().zip(1..).map(|(&count, id)| plain_card(id, count)).collect()
    }

    fn broken(change: impl Fn(&mut Vec<Card>)) -> String {
        let mut cards = deck(&[2, 1, 0]);
        assert_eq!(check(&cards), Ok(()));
        change(&mut cards);
        check(&cards).unwrap_err().to_string()
    }

    #[test]
    fn each_broken_constraint_is_named() {
        assert!(broken(|cards| cards[1].id = 3).starts_with("card 2 has the id 3"));
        assert!(broken(|cards| cards[0].held[9] = 100).ends_with("100, outside 1..99"));
        assert!(broken(|cards| cards[0].winning[9] = 0).ends_with("0, outside 1..99"));
        assert!(broken(|cards| cards[2].held[3] = cards[2].held[4]).contains("3 repeats the held"));
        assert!(broken(|cards| cards.truncate(2)).ends_with("card 3, past the last card"));
        assert!(broken(|cards| cards[2].held.truncate(24)).contains("10 winning and 24 held"));
        assert_eq!(broken(Vec::clear), "there is no card");
    }

    #[test]
    fn part_two_stays_below_two_to_the_31() {
        let full = |n: usize| deck(&(0..n).map(|i| (n - 1 - i).min(10)).collect::<Vec<_>>());
        assert_eq!(check(&full(31)), Ok(()));
        assert!(check(&full(32)).unwrap_err().english().contains("2^31"));
    }
}
