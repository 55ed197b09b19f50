// Comparing engines over a chapter or a range of rules, and the page of one rule.

const NUMBER = /^(mtr )?(\d{1,3})(?:\.(\d{1,4})([a-z]{0,2}))?\.?$/i;

/** A rule's place in the book, as far as it is given: `6` is a chapter, `601` a section, `601.2` a rule. */
function placeOf(text) {
  const [, tournament, section, rule, letters] = NUMBER.exec(text.trim()) ?? [];
  if (!section) return /^mtr$/i.test(text.trim()) ? [10] : null;
  if (section.length === 1 && !tournament) return rule ? null : [+section];
  const place = [tournament ? 10 : +section[0], +section];
  return rule ? [...place, +rule, ...(letters ? [parseInt(letters, 36)] : [])] : place;
}

/** Negative, zero or positive, as a rule is before, within or after what `bound` names. */
const against = (place, bound) => bound.map((part, depth) => (place[depth] ?? -1) - part).find(Boolean) ?? 0;

/** A test of rule numbers for `6`, `601-616` or `702.9, 702.19`; null if the text is no such thing. */
function selector(text) {
  const spans = text.split(",").map((part) => part.split(/[-–]/).map(placeOf));
  if (spans.some((span) => span.length > 2 || span.includes(null))) return null;
  return (number) => {
    const place = placeOf(number);
    return place !== null && spans.some((span) => against(place, span[0]) >= 0 && against(place, span.at(-1)) <= 0);
  };
}

function countsOf(values, order) {
  const counts = order.map((word) => [word, values.filter((value) => value === word).length]);
  return Object.fromEntries(counts.filter(([, count]) => count));
}

function standing(rules, engine, query) {
  const scored = Object.keys(data.meanings).filter((status) => !status.startsWith("untest"));
  const counts = countsOf(rules.map((rule) => rule.statuses[engine.place]), scored);
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  if (!total) return h("td", h("span.quiet", "no games"));
  const others = Object.entries(counts).filter(([status]) => status !== "pass");
  return h("td", h("b", `${counts.pass ?? 0} of ${total}`), bar(counts),
    h("span.counts", others.map(([status, count]) => link("rules", { ...query, engine: engine.label, status }, mark(status, `${count} ${status}`)))));
}

/** A row for each chapter or section. Its name begins with the range that selects it. */
function comparison(title, rules, nameOf, edition = rules[0].edition) {
  const rows = [...Map.groupBy(rules, nameOf)].map(([name, members]) => {
    const query = { range: name.split(" ")[0], edition };
    return [link("rules", query, name), engines.map((engine) => standing(members, engine, query))];
  });
  return matrix(title, rows);
}

function totals(rules, query) {
  const played = [...new Set(rules.flatMap((rule) => rule.games))].map((place) => games[place]).filter((game) => !game.contested);
  const verdicts = (engine) => Object.entries(countsOf(played.map((game) => game.endings[engine.place]?.verdict), VERDICTS));
  const table = matrix("In all", [
    ["Rules that pass", engines.map((engine) => standing(rules, engine, query))],
    ["Their games", engines.map((engine) => h("td", h("span.counts", verdicts(engine).map(([word, count]) => mark(word, `${count} ${word}`)))))],
  ]);
  table.id = "totals";
  return table;
}

function ruleRow(rule, everyEdition) {
  const cell = (engine) => {
    const status = rule.statuses[engine.place];
    if (!status || !rule.games.length) return h("td", mark(status));
    const verdicts = rule.games.filter((place) => !games[place].contested).map((place) => games[place].endings[engine.place]?.verdict).filter(Boolean);
    const shown = status === "pass" ? mark(status) : link(`rule/${rule.edition}/${rule.number}`, { engine: engine.label }, mark(status));
    return h(`td.${status}`, shown, h("small", `${verdicts.filter((verdict) => verdict === "pass").length} of ${verdicts.length} pass`));
  };
  const edition = everyEdition && h("span.quiet", ` (${rule.edition})`);
  return [h("div.rule", ruleLink(rule.edition, rule.number), h("span", rule.gist || rule.section, edition)), engines.map(cell)];
}

function rulesView(query) {
  const edition = query.edition || data.compared[0];
  const range = query.range?.trim();
  const takes = range ? selector(range) : () => true;
  const rules = data.rules.filter((rule) => [rule.edition, "all"].includes(edition) && takes?.(rule.number));
  const engine = engineOf(query);
  const listed = rules.filter((rule) => {
    if (query.status === "differ") return new Set(rule.statuses.filter(Boolean)).size > 1;
    return !query.status || (engine ? [rule.statuses[engine.place]] : rule.statuses).includes(query.status);
  });
  const chapters = new Set(rules.map((rule) => rule.chapter));
  const sections = new Set(rules.map((rule) => rule.section));
  // A row links to its whole section, so the rows are shown only for ranges of whole sections.
  const parts = !query.status && !query.page && !range?.includes(".") && edition !== "all" && sections.size > 1 &&
    (range || chapters.size === 1 ? comparison("Section", rules, (rule) => rule.section) : comparison("Chapter", rules, (rule) => rule.chapter));
  return [
    heading(/^\d$/.test(range) ? `Chapter ${range}` : `Rules ${range ?? ""}`.trim(), edition !== "all" && ` of ${edition}`),
    filters("rules",
      h("label.wide", h("span", "Range"), h("input", { name: "range", value: range, placeholder: "6, or 601-616, or 702.19" })),
      data.editions.length > 1 && choice("Edition", "edition", query, [...data.editions.filter((one) => one !== data.compared[0]), ["all", "All"]], data.compared[0]),
      choice("Status", "status", query, [...Object.keys(data.meanings), ...(engines.length > 1 ? [["differ", "engines differ"]] : [])]),
      engineChoice(query)),
    !takes && h("p.caution", "A range is a chapter (6), a section (601), a rule (601.2), or two of those with a hyphen. Commas join several."),
    rules.length > 0 && [totals(rules, { range, edition }), parts],
    h("h2", counted(listed.length, "rule"), query.status && `: ${query.status}`, query.status && engine && ` on ${engine.label}`),
    paged(listed, "rules", query, (some) => matrix("Rule", some.map((rule) => ruleRow(rule, edition === "all")))),
  ];
}

function ruleView(query, name) {
  const rule = rulesByName.get(name);
  if (!rule) return missing(`rule ${name}`);
  const engine = engineOf(query);
  const rank = (game) => Math.min(...(engine ? [game.endings[engine.place]] : game.endings).map((one) => (one ? VERDICTS.indexOf(one.verdict) : 9)));
  const cited = rule.games.map((place) => games[place]).sort((one, other) => rank(one) - rank(other));
  const failures = (engine ? [engine] : engines).flatMap((one) => cited
    .filter((game) => game.endings[one.place]?.charged?.includes(rule.number))
    .map((game) => h("li", h("b", one.label), ": ", caseLink(game, one), h("small.message", game.endings[one.place].message))));
  return [
    heading(`Rule ${rule.number} of ${rule.edition}`),
    h("p.place", link("rules", { range: rule.section.split(" ")[0], edition: rule.edition }, rule.section || "All rules")),
    h("p.notes", rule.gist),
    rule.reason && h("p.quiet", `Untestable: ${rule.reason}`),
    failures.length > 0 && [h("h2", "Failures charged to this rule"), h("ul.reasons", failures)],
    h("h2", counted(cited.length, "game")),
    matrix("Case", [[h("b", "The rule"), rule.statuses.map((status) => h(`td.${status ?? ""}`, mark(status)))], ...cited.map(gameRow)]),
  ];
}
