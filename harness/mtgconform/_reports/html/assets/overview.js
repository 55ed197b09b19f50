// The scores, and from each score the engine's failures and what it lacks.

function scoresView() {
  const rules = data.rules.filter((rule) => rule.edition === data.compared[0]);
  const meanings = Object.entries(data.meanings).map(([status, meaning]) => [h("dt", mark(status)), h("dd", meaning)]);
  return [
    heading("Scores"),
    h("p.quiet", "How each engine plays Magic: The Gathering, rule by rule. ", data.confirmation),
    data.cautions.map((caution) => h("p.caution", caution)),
    h("div.scores", engines.map(scoreCard)),
    rules.length > 0 && [h("h2", `Chapters of ${rules[0].edition}`), comparison("Chapter", rules, (rule) => rule.chapter)],
    h("footer", h("h2", "How to read this"), h("dl", meanings), h("p",
      "A score counts the rules with the status pass, out of those that have a game. A game is one case, or one ",
      "branch of it, in one edition of the rules. A case is confirmed when an engine other than the reference, ",
      "which was written beside the cases, passes it. The bundled cases and the gists of rules are model-written; ",
      "the official rules decide.")),
  ];
}

function scoreCard(engine) {
  const { score, scores, gate } = engine;
  const whose = { engine: engine.label };
  const of = ({ passed, total }) => `${passed} of ${total}`;
  const narrowed = data.compared.length < data.editions.length;
  const edition = data.compared.length === 1 ? data.compared[0] : "all";
  const played = Object.entries(engine.games).map(([verdict, count]) => {
    const text = `${count}\u00a0${verdict}`;
    const path = { fail: "failures", error: "failures", unsupported: "unsupported" }[verdict];
    return path ? link(path, whose, text) : text;
  });
  return h("article",
    h("h2", engine.label, " ", !engine.label.includes(engine.version) && h("small", engine.version)),
    h("p.score", link("failures", whose, h("b", score.passed), ` of ${counted(score.total, "rule")}`,
      narrowed && ` of ${data.compared.join(", ")}`), h("span", engine.percent)),
    bar(engine.rules),
    h("p.counts", Object.entries(engine.rules).map(([status, count]) =>
      link("rules", { ...whose, status, edition }, mark(status, `${count} ${status}`)))),
    h("dl",
      h("dt", "Games"), h("dd", spaced(played, ", ")),
      scores.rules.total !== score.total && [h("dt", "All editions"), h("dd", `${of(scores.rules)} rules`)],
      scores.documented.total + scores.examples.total > 0 &&
        [h("dt", "Documented"), h("dd", `${of(scores.documented)} older rules, ${of(scores.examples)} examples`)],
      h("dt", "Suite"), h("dd", engine.suite),
      gate && [h("dt", "Gate"), h("dd", gate.holds ? "holds" : h("b.broken", "does not hold"))]),
    gate && !gate.holds && h("ul", gate.breaches.map((breach) => h("li", breach))));
}

/** An engine's groups of games, largest first. With no engine named, it is the first that has any. */
function groupsView(path, field, query, title, account) {
  const engine = engineOf(query) ?? engines.find((one) => one[field].length) ?? engines[0];
  const groups = engine[field];
  const size = (one) => one[field].reduce((sum, group) => sum + group.games.length, 0);
  const tabs = engines.map((one) =>
    h("a", { href: address(path, { engine: one.label }), "aria-current": one === engine ? "true" : null }, `${one.label} (${size(one)})`));
  const item = (game) => {
    const ending = game.endings[engine.place];
    const rules = ending.verdict === "unsupported" ? game.rules : ending.charged;
    return h("li", caseLink(game, engine), " ", rules.length ? citation(game, rules) : h("small", "charged to no rule"),
      ending.was && h("b.broken", ` Was ${ending.was}.`), field === "causes" && h("small.message", ending.message));
  };
  const group = ({ title: cause, games: places }) =>
    h("details.group", { open: field === "causes" && places.length <= 10 ? "" : null },
      h("summary", h("b", counted(places.length, "game")), " ", cause), h("ul", places.map((place) => item(games[place]))));
  return [
    heading(`${title} ${engine.label}`),
    engines.length > 1 && h("p.tabs", tabs),
    groups.length
      ? [h("p.quiet", `${counted(size(engine), "game")}, ${account}`), paged(groups, path, query, (some) => some.map(group))]
      : h("p.nothing", "There are none."),
  ];
}

const failuresView = (query) =>
  groupsView("failures", "causes", query, "Failures of", "grouped by likely cause, with the largest first.");
const unsupportedView = (query) =>
  groupsView("unsupported", "gaps", query, "Unsupported in", "by the card or feature that is missing. These are not failures.");

function examplesView(query) {
  const row = (example) => [
    [ruleLink(example.edition, example.rule), ` ${example.id} `, h("span.quiet", example.edition, example.contested && ", contested"),
      [...new Map(example.games.map((place) => [games[place].id, games[place]])).values()].map((game) => h("small", caseLink(game)))],
    example.statuses.map((status) => h(`td.${status ?? ""}`, mark(status))),
  ];
  const examples = data.examples.filter((example) => example.status !== "untestable");
  return [
    heading("Documented examples"),
    h("p.quiet", "Each is judged over all the editions that an engine played."),
    paged(examples, "examples", query, (some) => matrix("Example", some.map(row))),
  ];
}

function unscoredView() {
  const part = (title, why, items) => items.length > 0 && [h("h2", title), h("p.quiet", why), h("ul.reasons", items)];
  const item = (what, reason) => h("li", what, h("small.message", reason));
  const contested = new Map(games.filter((game) => game.contested).map((game) => [game.id, game]));
  return [
    heading("Not scored"),
    part("Contested cases", "The rules don't settle them, so they are played but never scored or gated.",
      [...contested.values()].map((game) => item(caseLink(game), stories.get(game.id)?.contested))),
    part("Examples that no game can show", "They are not situations in a game.",
      data.examples.filter((one) => one.status === "untestable").map((one) => item([ruleLink(one.edition, one.rule), ` ${one.id}`], one.reason))),
    part("Untestable rules", "No game can show whether an engine follows them.",
      data.rules.filter((rule) => rule.statuses.includes("untestable"))
        .map((rule) => item([ruleLink(rule.edition, rule.number), ` of ${rule.edition}. ${rule.gist}`], rule.reason))),
  ];
}
