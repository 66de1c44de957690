//! The pages in a real browser.

use serde_json::{Value, json};

use crate::chromium::Browser;
use crate::support::{Case, SIX_CARDS, cards, tops, unwrapped};

impl Browser {
    fn show(&mut self, case: &Case, width: u32) {
        case.written("page.html", &[]);
        self.open(&case.folder.path().join("page.html"), width);
    }

    /// The steps of the elements that `selector` finds.
    fn steps(&mut self, selector: &str) -> Value {
        self.evaluate(&format!(
            "[...document.querySelectorAll({selector:?})].map(e => +e.dataset.step)"
        ))
    }

    /// The visible text of an element.
    fn text(&mut self, selector: &str) -> String {
        unwrapped(
            self.evaluate(&format!("document.querySelector({selector:?}).innerText"))
                .as_str()
                .unwrap(),
        )
    }

    #[track_caller]
    fn expect_step(&mut self, step: usize, text: &str) {
        assert_eq!(self.steps("svg .current"), json!([step]));
        assert_eq!(self.steps("tr.current")[0], step);
        let panel = self.text(".panels");
        assert!(panel.contains(text), "{panel}");
    }

    #[track_caller]
    fn expect_no_fetch_or_error(&self) {
        assert_eq!(self.events("Network.requestWillBeSent").len(), 1, "only the page itself loads");
        for trouble in ["Runtime.exceptionThrown", "Log.entryAdded"] {
            assert_eq!(self.events(trouble), Vec::<&Value>::new());
        }
    }
}

#[test]
fn the_pages_work_in_chromium() {
    if !crate::tools::has(&["chromium"]) {
        return;
    }
    let mut browser = Browser::launch();
    buttons_and_keys_step_through_the_triangles(&mut browser);
    pointing_shows_where_copies_come_from_and_go(&mut browser);
    long_inputs_step_across_their_gap_on_a_phone(&mut browser);
    the_page_reads_in_the_dark_and_without_scripts(&mut browser);
}

fn buttons_and_keys_step_through_the_triangles(browser: &mut Browser) {
    browser.show(&Case::new("mountain", "[1,1,0,1]"), 1100);
    browser.expect_step(0, "3×1 + 2×0 = 3");
    browser.press("ArrowLeft");
    browser.expect_step(0, "Step 1 of 4");
    browser.click("#forward");
    browser.expect_step(1, "3×3 + 2×1 = 11");
    browser.press("ArrowRight");
    browser.expect_step(2, "2×11 + 1×4 = 26");
    assert_eq!(browser.text(".panels").matches("Step").count(), 1);
    browser.press("ArrowRight");
    browser.press("ArrowRight");
    browser.expect_step(3, "108 + 41 = 149");
    browser.click("#back");
    browser.expect_step(2, "Step 3 of 4");
    // The slider has arrow keys of its own, which must not add a second step.
    browser.evaluate("document.querySelector('#slider').focus()");
    browser.press("ArrowLeft");
    browser.expect_step(1, "Step 2 of 4");
    let fill = |step| {
        format!("getComputedStyle(document.querySelector('[data-step=\"{step}\"] .alone')).fill")
    };
    assert_ne!(browser.evaluate(&fill(1)), browser.evaluate(&fill(2)));
    browser.expect_no_fetch_or_error();
}

fn pointing_shows_where_copies_come_from_and_go(browser: &mut Browser) {
    browser.show(&Case::new("scratchcards", SIX_CARDS), 1100);
    browser.press("ArrowRight");
    browser.expect_step(1, "Wins 2 copies of each of cards 3–4.");
    browser.point_at(".column[data-step='3']");
    browser.expect_step(3, "8 instances = 1 original + 1 from #1 + 2 from #2 + 4 from #3");
    assert_eq!(
        [browser.steps("svg .source"), browser.steps("svg .target")],
        [json!([0, 1, 2]), json!([4])]
    );
    browser.point_at("tr[data-step='4']");
    assert_eq!(
        [browser.steps(".cards .source"), browser.steps(".target")],
        [json!([0, 2, 3]), json!([])]
    );
    browser.point_at("h1");
    browser.expect_step(1, "Card 2");
    browser.click("tr[data-step='4']");
    browser.press("ArrowRight");
    browser.expect_step(5, "Wins nothing.");
    browser.expect_no_fetch_or_error();
}

fn long_inputs_step_across_their_gap_on_a_phone(browser: &mut Browser) {
    let cases = [
        (Case::new("mountain", tops(&[1, 0], 1000)), 149, 950, "Step 951 of 1000"),
        (Case::new("scratchcards", cards([9; 1000])), 199, 950, "Card 951"),
    ];
    for (case, last_of_head, first_of_tail, text) in cases {
        browser.show(&case, 340);
        browser.evaluate(&format!(
            "slider.value = {last_of_head}; slider.dispatchEvent(new Event('input'))"
        ));
        browser.press("ArrowRight");
        browser.expect_step(first_of_tail, text);
        let root = "document.documentElement";
        assert_eq!(browser.evaluate(&format!("{root}.scrollWidth - {root}.clientWidth")), 0);
        let in_view = "{ const r = document.querySelector('svg .current').getBoundingClientRect();
                         r.left >= 0 && r.right <= innerWidth }";
        assert_eq!(browser.evaluate(in_view), true);
        browser.expect_no_fetch_or_error();
    }
}

fn the_page_reads_in_the_dark_and_without_scripts(browser: &mut Browser) {
    browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    browser.show(&Case::new("mountain", "[1,1,0,1]"), 1100);
    let text = browser.text("body");
    assert!(
        text.contains("3×26 + 2×15 = 108") && text.contains("#149 UURU") && !text.contains("Next")
    );
    let mut paper = |scheme: &str| {
        let features = json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]});
        browser.call("Emulation.setEmulatedMedia", features);
        browser
            .evaluate("+getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
            .as_u64()
    };
    assert!(paper("light") > Some(200) && paper("dark").is_some_and(|red| red < 50));
}
