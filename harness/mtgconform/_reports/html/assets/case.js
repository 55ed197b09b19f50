// One game: its position, its steps, and where and how each engine stopped.

const families = Map.groupBy(games, (game) => game.id.split("/")[0]);

function commandBox(command) {
  const [code, button] = [h("code", command), h("button", { type: "button" }, "Copy")];
  button.addEventListener("click", async () => {
    getSelection().selectAllChildren(code); // a page that may not use the clipboard leaves it ready to copy
    const copied = await navigator.clipboard?.writeText(command).then(() => true, () => false);
    document.getElementById("said").textContent = button.textContent = copied ? "Copied" : "Selected";
  });
  return h("p.command", code, button);
}

function account(engine, game) {
  const ending = game.endings[engine.place];
  const { step, mismatches = [] } = ending;
  const row = (wrong) => h("tr", h("th", { scope: "row" }, wrong.subject), h("td", wrong.expected), h("td", wrong.actual));
  return h(`section.account.${ending.verdict}`,
    h("h2", mark(ending.verdict), ` on ${engine.label} `, ending.was && h("span.tag", `${ending.was} in the baseline`)),
    ending.otherVersion && h("p", "It played another version of this case than the one below."),
    step && h("p", h("b", `Step ${step.number}:`), ` ${step.text}`),
    mismatches.length
      ? h("table.wrong", h("tr", ["What", "Expected", "Actual"].map((text) => h("th", { scope: "col" }, text))), mismatches.map(row))
      : ending.message && h("p.message", ending.message),
    ending.charged?.length > 0 && h("p", "Charged to ", citation(game, ending.charged)),
    ending.notes?.map((note) => h("p", note)),
    ending.reason && ending.reason !== ending.message && h("p", h("b", "Known:"), ` ${ending.reason}`),
    commandBox(ending.command));
}

function steps(story, game) {
  const stoppedAt = (step) => engines.filter(({ place }) => game.endings[place]?.step?.number === step.number && !game.endings[place].otherVersion);
  const stop = (engine) => h("span.stop", mark(game.endings[engine.place].verdict, `${engine.label} stopped here`));
  return h("ol", story.steps.map((step) =>
    h("li", { value: step.number }, step.text, step.details.length > 0 && h("ul", step.details.map((detail) => h("li", detail))), stoppedAt(step).map(stop))));
}

function caseView(query, id) {
  const family = families.get(id.split("/")[0]) ?? [];
  const editions = family.filter((game) => game.id === (id.includes("/") ? id : family[0].id));
  const game = editions.find((one) => one.edition === query.edition) ?? editions[0];
  if (!game) return missing(`case ${id}`);
  const story = stories.get(game.id);
  const played = engines.filter((one) => game.endings[one.place]);
  const rank = (one) => VERDICTS.indexOf(game.endings[one.place].verdict);
  const engine = played.find((one) => one === engineOf(query)) ?? played.toSorted((one, other) => rank(one) - rank(other))[0];
  const stopped = game.endings[engine.place].table;
  const tab = (path, changes, current, ...content) =>
    h("a", { href: address(`case/${path}`, { engine: engine.label, edition: game.edition, ...changes }), "aria-current": current ? "true" : null }, content);
  const branches = [...new Set(family.map((one) => one.id))];
  const source = /^https?:\/\/[!-~]+$/.test(story?.source) ? h("a", { href: story.source, rel: "noreferrer" }, story.source) : story?.source;
  return [
    heading(story?.title ?? game.id),
    h("p.place", game.id, story && ` · ${story.file}:${story.line}`, source && [" · Source: ", source]),
    h("p", citation(game), " · ", game.confirmedBy.length
      ? h("span.confirmed", `confirmed by ${game.confirmedBy.join(" and ")}`) : h("span.quiet", "no outside engine in this report passes it")),
    story?.contested && h("p.caution", h("b", "Contested, so not scored."), ` ${story.contested}`),
    story?.notes && h("p.notes", story.notes),
    branches.length > 1 && h("p.tabs", h("span", "Branch"), branches.map((one) => tab(one, {}, one === game.id, one.split("/")[1]))),
    editions.length > 1 && h("p.tabs", h("span", "Edition"), editions.map(({ edition }) => tab(game.id, { edition }, edition === game.edition, edition))),
    played.length > 1 && h("p.tabs", h("span", "Engine"),
      played.map((one) => tab(game.id, { engine: one.label }, one === engine, `${one.label} `, mark(game.endings[one.place].verdict)))),
    account(engine, game),
    h("div.story",
      h("section", story && [h("h2", "The steps"), h("p.quiet", story.setting.join(" ")), steps(story, game),
        story.cards.length > 0 && h("p.cards", "Other cases with: ", spaced(story.cards.map((text) => link("cases", { text }, text)), " · "))]),
      h("section", story?.table && [h("h2", "The position at the start"), picture(story.table)],
        stopped && [h("h2", `The position in ${engine.label} where it stopped`), picture(stopped)])),
  ];
}
