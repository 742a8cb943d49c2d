// The page works without this. It lights up a keyphrase or a sub-theme, and steps through its places.
let active = null;
let places = [];
let next = 0;

function clear() {
  for (const place of places) place.classList.remove("lit");
  active?.removeAttribute("aria-current");
  [active, places, next] = [null, [], 0];
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-show]");
  if (!control) {
    if (!event.target.closest("a, summary")) clear();
    return;
  }
  event.preventDefault();
  if (control !== active) {
    clear();
    active = control;
    active.setAttribute("aria-current", "true");
    const text = control.closest("article").querySelector(".text");
    text.style.setProperty("--lit", getComputedStyle(control).getPropertyValue("--c"));
    places = [...text.querySelectorAll(control.dataset.show)];
    for (const place of places) place.classList.add("lit");
  }
  places[next++ % places.length]?.scrollIntoView({ block: "center" });
});

document.addEventListener("keydown", (event) => event.key === "Escape" && clear());

// Pointing at a sentence in the text shows its node in the tree.
let pointed = null;
document.addEventListener("pointerover", (event) => {
  const sentence = event.target.closest(".text :is(span, mark)[id]");
  pointed?.classList.remove("pointed");
  pointed = sentence?.closest("article").querySelector(".tree")?.querySelector(`[href="#${sentence.id}"]`);
  pointed?.classList.add("pointed");
});
