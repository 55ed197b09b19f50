// The results, and the small pieces that every view uses.

const packed = Uint8Array.from(atob(document.getElementById("data").textContent), (byte) => byte.charCodeAt(0));
const data = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
const { engines, games } = data;
engines.forEach((engine, place) => (engine.place = place));
const stories = new Map(data.stories.map((story) => [story.id, story]));
const rulesByName = new Map(data.rules.map((rule) => [`${rule.edition}/${rule.number}`, rule]));

const SIGNS = {
  pass: "✓", fail: "✗", error: "!", blocked: "⊘", partial: "◐", incomplete: "…", unsupported: "○",
  untested: "?", untestable: "–", contested: "?",
};
const VERDICTS = ["fail", "error", "unsupported", "pass"];
const PAGE = 100;

/** An element. Strings become text nodes, so nothing from a case or an engine is ever read as markup. */
function h(tag, ...parts) {
  const [name, ...classes] = tag.split(".");
  const drawn = ["svg", "circle", "path", "g", "text"].includes(name);
  const element = drawn ? document.createElementNS("http://www.w3.org/2000/svg", name) : document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  for (const part of parts.flat(Infinity)) {
    if (part?.constructor === Object) {
      for (const [key, value] of Object.entries(part)) if (value != null) element.setAttribute(key, value);
    } else if (part != null && part !== false && part !== "") element.append(part);
  }
  return element;
}

const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const spaced = (items, between = " ") => items.flatMap((item, place) => (place ? [between, item] : [item]));

function address(path, query = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value)).toString();
  return `#${path.split("/").map(encodeURIComponent).join("/")}${search && `?${search}`}`;
}

const link = (path, query, ...content) => h("a", { href: address(path, query) }, content);
const heading = (...content) => h("h1", { tabindex: -1 }, content);
const engineOf = (query) => engines.find((engine) => engine.label === query.engine);

function mark(status, word = status) {
  if (!status) return h("span.quiet", "not run");
  return h(`span.mark.${status}`, h("i", { "aria-hidden": "true" }, SIGNS[status]), word);
}

function bar(counts) {
  const spans = Object.entries(counts).map(([status, count]) => h(`span.${status}`, { style: `flex:${count}` }));
  return h("span.bar", { "aria-hidden": "true" }, spans);
}

function ruleLink(edition, number, query = {}) {
  const name = `${edition}/${number}`;
  return rulesByName.has(name) ? h("a.number", { href: address(`rule/${name}`, query) }, number) : h("span.number", number);
}

const citation = (game, numbers = game.rules) =>
  [spaced(numbers.map((number) => ruleLink(game.edition, number))), " ", h("small", `of ${game.edition}`)];

function caseLink(game, engine) {
  const [story, branch] = [stories.get(game.id), game.id.split("/")[1]];
  const query = { engine: engine?.label, edition: game.edition };
  return link(`case/${game.id}`, query, story?.title ?? game.id, story && branch && [" ", h("span.branch", branch)]);
}

/** A table with a column for each engine. A row is its heading and then its cells. */
function matrix(title, rows) {
  const head = h("tr", [title, ...engines.map((engine) => engine.label)].map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map(([first, cells]) => h("tr", h("th", { scope: "row" }, first), cells));
  return h("table.matrix", { style: `--engines:${engines.length}` }, h("thead", head), h("tbody", body));
}

function gameRow(game) {
  const cells = engines.map((engine) => {
    const ending = game.endings[engine.place];
    if (!ending) return h("td", mark(null));
    const uncharged = ending.verdict === "fail" && !game.contested && !ending.charged.length;
    const note = ending.was ? `was ${ending.was}` : uncharged && "charged to no rule";
    const query = { engine: engine.label, edition: game.edition };
    const verdict = ending.verdict === "pass" ? mark("pass") : link(`case/${game.id}`, query, mark(ending.verdict));
    return h(`td.${ending.verdict}`, verdict, note && h("small", note));
  });
  return [[caseLink(game), h("small", citation(game), game.contested && " · contested, so not scored")], cells];
}

/** One page of a long list, drawn by `draw`, with links to the others. */
function paged(items, path, query, draw) {
  const pages = Math.ceil(items.length / PAGE);
  if (!pages) return h("p.nothing", "Nothing matches.");
  const page = Math.min(Math.max(parseInt(query.page) || 1, 1), pages);
  const to = (number, text) => number >= 1 && number <= pages && link(path, { ...query, page: number }, text);
  const pager = pages > 1 && h("p.pager", to(page - 1, "Previous"), h("span", `Page ${page} of ${pages}`), to(page + 1, "Next"));
  return [draw(items.slice((page - 1) * PAGE, page * PAGE)), pager];
}

/** A form whose fields are those of the address. The router follows it when it is submitted. */
function filters(path, ...fields) {
  return h("form.filters", { "data-path": path, autocomplete: "off" }, fields, h("button", "Show"));
}

function choice(label, name, query, options, any = "Any") {
  const option = ([value, text]) => h("option", { value, selected: value === query[name] ? "" : null }, text);
  const listed = [["", any], ...options.map((one) => (Array.isArray(one) ? one : [one, one]))];
  return h("label", h("span", label), h("select", { name }, listed.map(option)));
}

const engineChoice = (query) => engines.length > 1 && choice("Engine", "engine", query, engines.map((one) => one.label));
const missing = (what) => [heading("Not in this report"), h("p", `There is no ${what} here.`)];
