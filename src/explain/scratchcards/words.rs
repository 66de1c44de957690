//! Every sentence of the scratchcards' explanation.

use std::ops::Range;

use super::Scratchcards;
use crate::explain::lang::{Lang, amount, grouped, say};

pub fn title(lang: Lang) -> &'static str {
    lang.pick("Scratchcards", "스크래치 카드")
}

pub fn input(lang: Lang, cards: usize) -> String {
    let number = grouped(cards);
    lang.pick(amount(&number, "card", "cards"), format!("카드 {number}장"))
}

pub fn headline(lang: Lang, pile: &Scratchcards) -> String {
    let (part1, part2) = (pile.part1().headline(lang), pile.part2().headline(lang));
    let (points, cards) = (amount(&part1, "point", "points"), amount(&part2, "card", "cards"));
    say!(lang, "Part 1: {points}. Part 2: {cards}.", "파트 1은 {part1}점, 파트 2는 {part2}장")
}

pub fn card(lang: Lang, id: u64) -> String {
    say!(lang, "Card {id}", "{id}번 카드")
}

pub fn points_heading(lang: Lang) -> &'static str {
    lang.pick("Part 1: matches and points", "파트 1: 맞힌 번호와 점수")
}

pub fn points(lang: Lang) -> &'static str {
    lang.pick(
        "A match is a held number (after the bar) that is also a winning number (before it). The \
         first match scores 1 point, and each further one doubles the score.",
        "세로줄 왼쪽은 당첨 번호, 오른쪽은 내 번호입니다. 하나를 맞히면 1점이고, 하나 더 맞힐 때마다 \
         점수가 두 배가 됩니다.",
    )
}

pub fn score(lang: Lang, pile: &Scratchcards, card: usize) -> String {
    let (matches, points, sum) =
        (pile.cascade.matches(card), pile.points(card), pile.running[card]);
    let english = (amount(matches, "match", "matches"), amount(points, "point", "points"));
    lang.pick(
        format!("{}, {}; part 1 so far: {sum}", english.0, english.1),
        format!("{matches}개 맞힘, {points}점 (여기까지 {sum}점)"),
    )
}

pub fn cascade_heading(lang: Lang) -> &'static str {
    lang.pick("Part 2: the cascade", "파트 2: 복사본의 연쇄")
}

pub fn cascade(lang: Lang) -> &'static str {
    lang.pick(
        "Every instance of a card with m matches wins one copy of each of the next m cards. So a \
         card ends with its original, plus as many copies from each card that wins it as that card \
         has instances. Copies only go forward, so one pass settles every card.",
        "번호를 m개 맞힌 카드는 한 장마다 바로 뒤의 카드 m종을 한 장씩 복사해 줍니다. 따라서 어떤 \
         카드의 최종 장수는 원본 1장에, 그 카드를 복사해 주는 카드들의 장수를 모두 더한 값입니다. \
         복사본은 뒤쪽으로만 생기므로 앞에서부터 한 번만 훑으면 됩니다.",
    )
}

pub fn conclusion(lang: Lang, pile: &Scratchcards) -> String {
    let total = pile.part2().headline(lang);
    say!(
        lang,
        "Part 2 is the sum of all instances: {total}.",
        "장수를 모두 더하면 {total}장이고, 이것이 파트 2의 답입니다."
    )
}

/// The ids of the cards that `card` wins, such as `2–5`.
pub fn won_ids(pile: &Scratchcards, card: usize) -> Option<String> {
    let mut ids = pile.cascade.wins(card).map(|won| pile.id(won));
    let first = ids.next()?;
    Some(ids.next_back().map_or_else(|| first.to_string(), |last| format!("{first}–{last}")))
}

pub fn wins(lang: Lang, pile: &Scratchcards, card: usize) -> String {
    let (count, won) = (pile.instances[card], pile.cascade.wins(card).len());
    let copies = amount(count, "copy", "copies");
    let sentence = match won_ids(pile, card) {
        None => say!(lang, "Wins nothing.", "얻는 카드가 없습니다."),
        Some(id) if won == 1 => {
            say!(lang, "Wins {copies} of card {id}.", "{id}번 카드를 {count}장 얻습니다.")
        }
        Some(ids) => {
            say!(
                lang,
                "Wins {copies} of each of cards {ids}.",
                "{ids}번 카드를 {count}장씩 얻습니다."
            )
        }
    };
    if won < pile.cascade.matches(card) {
        say!(
            lang,
            "{sentence} Nothing is won past the last card.",
            "{sentence} 마지막 카드 뒤로는 복사할 카드가 없습니다."
        )
    } else {
        sentence
    }
}

pub fn instances(lang: Lang, pile: &Scratchcards, card: usize) -> String {
    let count = pile.instances[card];
    lang.pick(amount(count, "instance", "instances"), format!("모두 {count}장"))
}

pub fn chart_heading(lang: Lang) -> &'static str {
    lang.pick("Instances of each card (log scale)", "카드별 최종 장수 (로그 눈금)")
}

pub fn peak(lang: Lang, pile: &Scratchcards) -> String {
    let Some(card) = pile.peak(0..pile.len()) else { return String::new() };
    let (id, count) = (pile.id(card), pile.instances[card]);
    if count.exact() == Some(1) {
        say!(lang, "No card is ever copied.", "복사되는 카드가 없습니다.")
    } else {
        say!(lang, "Card {id} has the most: {count}.", "{id}번 카드가 {count}장으로 가장 많습니다.")
    }
}

pub fn grouping(lang: Lang, cards: usize) -> String {
    let cards = grouped(cards);
    say!(
        lang,
        "Each bar is the highest of {cards} neighbouring cards.",
        "막대 하나는 이웃한 카드 {cards}장 중 최댓값입니다.",
    )
}

pub fn matches_strip(lang: Lang, most: usize) -> String {
    say!(
        lang,
        "The lower bars are the matches, up to {most}: a run of them multiplies the copies.",
        "아래쪽 막대는 맞힌 개수(최대 {most}개)입니다. 연달아 맞히면 복사본이 급격히 늘어납니다.",
    )
}

pub fn arcs(lang: Lang) -> &'static str {
    lang.pick(
        "An arc runs from a card to each card that it wins. A card's instances are its original plus \
         the instances at the start of each arc that reaches it.",
        "곡선은 각 카드에서 그 카드가 복사해 주는 카드로 이어집니다. 카드의 장수는 원본 1장에, \
         들어오는 곡선이 시작된 카드들의 장수를 더한 값입니다.",
    )
}

pub fn pointing(lang: Lang) -> &'static str {
    lang.pick(
        "Point at a bar or a row to see where a card's copies come from and where they go.",
        "막대나 표의 행을 가리키면 그 카드의 복사본이 어디서 와서 어디로 가는지 볼 수 있습니다.",
    )
}

pub fn cards_left_out(lang: Lang, gap: &Range<usize>) -> String {
    let number = grouped(gap.len());
    let cards = amount(&number, "card", "cards");
    say!(lang, "… {cards} left out …", "… 카드 {number}장 생략 …")
}

pub fn page_leaves_out(lang: Lang, pile: &Scratchcards, gap: &Range<usize>) -> String {
    let (head, tail, left_out) = (gap.start, pile.len() - gap.end, grouped(gap.len()));
    say!(
        lang,
        "The steps and tables below have the first {head} and the last {tail} cards; the {left_out} \
         between are left out. The answers count every card.",
        "아래의 단계와 표에는 처음 {head}장과 마지막 {tail}장만 싣고 그 사이 {left_out}장은 \
         생략했습니다. 답은 모든 카드로 계산했습니다.",
    )
}

pub fn more_numbers(lang: Lang, more: usize) -> String {
    let more = grouped(more);
    say!(lang, "({more} more left out)", "(외 {more}개 생략)")
}

pub fn more_sources(lang: Lang, more: usize) -> String {
    let more = grouped(more);
    say!(lang, "({more} more sources left out)", "(외 {more}종에서 온 복사본 생략)")
}

pub fn source(lang: Lang, id: u64) -> String {
    say!(lang, "\u{a0}from\u{a0}#{id}", "({id}번)")
}
