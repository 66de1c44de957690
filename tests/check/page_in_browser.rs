//! The page of `check -o` in a real browser.

use serde_json::{Value, json};

use crate::chromium::Browser;
use crate::page::{HOSTILE, every_form, hostile, written};
use crate::support::Desk;

/// The texts whose contrast with what is behind them is under WCAG's 4.5. A canvas turns any
/// notation of a colour into numbers.
const FAINT_TEXTS: &str = r"{
    const pen = document.createElement('canvas').getContext('2d', {willReadFrequently: true});
    const light = colours => {
        for (const colour of colours) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(it => it / 255)
            .map(it => it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const behind = e => e ? [...behind(e.parentElement), getComputedStyle(e).backgroundColor] : [];
    [...document.querySelectorAll('body *')]
        .filter(e => [...e.childNodes].some(it => it.nodeType == 3 && it.data.trim()))
        .filter(e => {
            const disc = e.parentElement.querySelector(':scope > rect');
            const back = light([...behind(e), ...disc ? [getComputedStyle(disc).fill] : []]);
            const front = light([getComputedStyle(e)[e instanceof SVGElement ? 'fill' : 'color']]);
            return Math.max(back / front, front / back) < 4.5;
        }).map(e => e.outerHTML)
}";

#[test]
fn the_page_works_in_chromium() {
    if !crate::tools::has(&["chromium", "python3"]) {
        return;
    }
    let (forms, (markup, _)) = (every_form(), hostile());
    let (slow, cards) =
        (Desk::with("mountain", "quadratic.py"), Desk::with("scratchcards", "half_point.py"));
    written(&forms, "p my.py --suggest", 1);
    written(&slow, "mountain my.py --time-limit 0.3", 1);
    written(&cards, "scratchcards my.py --lang ko", 1);

    let mut browser = Browser::launch();
    for desk in [&forms, &slow, &cards, &markup] {
        for (width, scheme) in [(360, "light"), (360, "dark"), (1280, "light"), (1280, "dark")] {
            let features = json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]});
            browser.call("Emulation.setEmulatedMedia", features);
            browser.open(&desk.path("page.html"), width);
            reads_well_and_fetches_nothing(&mut browser, width, scheme);
        }
    }

    assert_eq!(browser.evaluate("document.querySelectorAll('img, script').length"), 0);
    let source = browser.evaluate("document.querySelector('.code').innerText");
    assert!(source.as_str().unwrap().contains(HOSTILE), "{source}");
    browser.click(".raw");
    let copied = browser.evaluate("getSelection().toString().trimEnd()");
    assert_eq!(copied, format!("{HOSTILE}\n1"), "a click selects the input without its names");
}

fn reads_well_and_fetches_nothing(browser: &mut Browser, width: u32, scheme: &str) {
    let root = "document.documentElement";
    assert_eq!(browser.evaluate(&format!("{root}.scrollWidth - {root}.clientWidth")), 0, "{width}");
    assert_eq!(browser.evaluate(FAINT_TEXTS), json!([]), "{scheme}");
    let red = browser.evaluate("+getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]");
    assert_eq!(red.as_u64() < Some(50), scheme == "dark");
    let tops = browser.evaluate("[...document.querySelectorAll('.side')].map(e => e.offsetTop)");
    if let [one, other] = &tops.as_array().unwrap()[..] {
        assert_eq!(one == other, width == 1280, "side by side only where there is room");
    }
    assert_eq!(browser.events("Network.requestWillBeSent").len(), 1, "only the page itself loads");
    assert_eq!(browser.events("Log.entryAdded"), Vec::<&Value>::new());
}
