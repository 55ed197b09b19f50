// The address names the view. Each entry of the history keeps the reader's place in it.

const VIEWS = new Map(Object.entries({
  "": scoresView, failures: failuresView, unsupported: unsupportedView, rules: rulesView, rule: ruleView,
  cases: casesView, case: caseView, examples: examplesView, unscored: unscoredView,
}));
const main = document.querySelector("main");
const search = document.querySelector("#search input");
const pageTitle = document.title;
const stops = () => [...main.querySelectorAll("a, button, summary")];
const folds = () => [...main.querySelectorAll("details")];
let drawn = null;

function route() {
  const [, name, rest = "", query = ""] = /^#?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/s.exec(location.hash);
  // As a query's value, so that a stray percent sign is no error.
  const path = new URLSearchParams(`path=${rest.replace(/[+&]/g, encodeURIComponent)}`).get("path");
  return { name, path, query: Object.fromEntries(new URLSearchParams(query)) };
}

function draw() {
  const { name, path, query } = route();
  main.replaceChildren(h("div", VIEWS.get(name)?.(query, path) ?? missing(`view called ${name}`)));
  drawn = location.hash;
  document.title = `${pageTitle} · ${main.querySelector("h1").textContent}`;
  for (const tab of document.querySelectorAll("nav a")) {
    const current = [name, `${name}s`].includes(tab.hash.slice(1));
    tab.setAttribute("aria-current", current ? "page" : "false");
  }
}

function remember() {
  if (drawn !== location.hash) return;
  history.replaceState({ top: scrollY, stop: stops().indexOf(document.activeElement), open: folds().map((fold) => fold.open) }, "");
}

function arrive(event) {
  const place = history.state;
  draw();
  search.value = route().query.text ?? "";
  if (place) folds().forEach((fold, index) => (fold.open = place.open[index]));
  const stop = stops()[place?.stop] ?? (event && main.querySelector("h1"));
  stop?.focus({ preventScroll: true });
  scrollTo(0, place?.top ?? 0);
}

history.scrollRestoration = "manual";
addEventListener("hashchange", arrive);
for (const event of ["click", "submit", "scrollend", "toggle", "pagehide"]) addEventListener(event, remember, true);

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.dataset.path) location.hash = address(form.dataset.path, Object.fromEntries(new FormData(form)));
  else (main.querySelector("tbody a") ?? main.querySelector("h1")).focus();
});

search.addEventListener("input", () => {
  const { name, query } = route();
  remember();
  if (name === "cases") history.replaceState(null, "", address("cases", { ...query, page: "", text: search.value }));
  else history.pushState(null, "", address("cases", { text: search.value }));
  draw();
  document.getElementById("said").textContent = main.querySelector("h1").textContent;
});

addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, select")) return;
  event.preventDefault();
  search.select();
});

const theme = document.getElementById("theme");
theme.setAttribute("aria-pressed", matchMedia("(prefers-color-scheme: dark)").matches);
theme.addEventListener("click", () => {
  const dark = theme.getAttribute("aria-pressed") !== "true";
  theme.setAttribute("aria-pressed", dark);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
});

arrive();
