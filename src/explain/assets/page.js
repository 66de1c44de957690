// Steps through panels that are already in the page. Each names its step, the steps that feed it
// and the steps that it feeds, and every element with one of those steps is highlighted.
"use strict";

(() => {
  /**
   * @param {string} selector
   * @returns {HTMLElement[]}
   */
  const all = (selector) => Array.from(document.querySelectorAll(selector));

  const panels = all("[data-panel]");
  const items = all("[data-step]");
  const [back, forward] = all("#controls button");
  const slider = document.querySelector("input");
  if (!back || !forward || !slider) return;

  /** The panel stepped to. Pointing shows another for a while, and returns here. */
  let chosen = 0;

  /** @param {number} index */
  const show = (index) => {
    const { panel: step, sources = "", targets = "" } = panels[index].dataset;
    const from = new Set(sources.split(" "));
    const to = new Set(targets.split(" "));
    panels.forEach((panel, i) => {
      panel.hidden = i !== index;
    });
    for (const item of items) {
      const own = item.dataset.step ?? "";
      item.classList.toggle("current", own === step);
      item.classList.toggle("source", from.has(own));
      item.classList.toggle("target", to.has(own));
    }
  };

  /**
   * Centres `item` in its scrolling box if it is out of sight, without moving the page.
   * @param {Element} item
   */
  const reveal = (item) => {
    const box = item.closest(".scroll");
    if (!box) return;
    const inner = item.getBoundingClientRect();
    const outer = box.getBoundingClientRect();
    const header = box.querySelector("thead")?.offsetHeight ?? 0;
    if (inner.top < outer.top + header || inner.bottom > outer.bottom) {
      box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
    if (item instanceof SVGElement && (inner.left < outer.left || inner.right > outer.right)) {
      box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
    }
  };

  /** @param {number} index */
  const choose = (index) => {
    chosen = Math.max(0, Math.min(index, panels.length - 1));
    slider.value = String(chosen);
    back.setAttribute("aria-disabled", String(chosen === 0));
    forward.setAttribute("aria-disabled", String(chosen === panels.length - 1));
    show(chosen);
    all(".current").forEach(reveal);
  };

  /** Gives the panels the height of the tallest so far, so that pointing does not shift the page. */
  const [holder] = all(".panels");
  new ResizeObserver(() => {
    holder.style.minHeight = `${holder.offsetHeight}px`;
  }).observe(holder);
  window.addEventListener("resize", () => {
    holder.style.minHeight = "";
  });

  back.addEventListener("click", () => choose(chosen - 1));
  forward.addEventListener("click", () => choose(chosen + 1));
  slider.addEventListener("input", () => choose(slider.valueAsNumber));
  document.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    choose(chosen + move);
  });
  for (const item of items) {
    const index = panels.findIndex((panel) => panel.dataset.panel === item.dataset.step);
    item.addEventListener("click", () => choose(index));
    // Stepping can scroll a row under a resting pointer, so only real movement counts as pointing.
    item.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch" && !item.classList.contains("current")) show(index);
    });
    item.addEventListener("pointerleave", () => show(chosen));
  }

  for (const element of all("#controls, .scripted")) element.hidden = false;
  choose(0);
})();
