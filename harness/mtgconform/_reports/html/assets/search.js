// Finding cases by card, by rule number and by words.

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();

function wordsOf(game) {
  const story = stories.get(game.id);
  const zones = story?.table ? [...story.table.far, ...story.table.near].map(({ seat }) => Object.values(seat.zones)) : [];
  const told = story ? [story.title, story.notes, story.cards, zones, story.steps.map((step) => [step.text, step.details])] : [];
  const said = game.endings.map((ending) => [ending?.message, ending?.reason]);
  return (game.words ??= folded([game.id, told, said].flat(Infinity).join("\n")));
}

/** Every word must match. One that is a rule's number or a section's matches as in `--rule`. */
function matcher(text) {
  const card = folded(text.trim());
  // A card's whole name finds that card alone: Fog is not Fog Bank.
  const playing = new Set(data.stories.filter((story) => story.cards.some((name) => folded(name) === card)).map((story) => story.id));
  if (playing.size) return (game) => playing.has(game.id);
  const tests = (card.replace(/\b(cr|rule) (?=\d{3})/g, "").match(/(?:mtr )?\S+/g) ?? []).map((word) => {
    const takes = /^(\d{3}|mtr)/.test(word) && selector(word.replace(/,$/, ""));
    return takes ? (game) => game.rules.some(takes) : (game) => (game.words ?? wordsOf(game)).includes(word);
  });
  return (game) => tests.every((test) => test(game));
}

function casesView(query) {
  const engine = engineOf(query);
  const matches = matcher(query.text ?? "");
  const kinds = {
    differ: (game) => new Set(game.endings.filter(Boolean).map((ending) => ending.verdict)).size > 1,
    confirmed: (game) => game.confirmedBy.length > 0,
    unconfirmed: (game) => game.confirmedBy.length === 0,
    contested: (game) => game.contested,
  };
  const ended = (game) => (engine ? [game.endings[engine.place]] : game.endings).some((one) => one?.verdict === query.verdict);
  const wanted = !query.verdict ? () => true : Object.hasOwn(kinds, query.verdict) ? kinds[query.verdict] : ended;
  const found = games.filter((game) => (!query.edition || game.edition === query.edition) && wanted(game) && matches(game));
  const rules = query.text && data.rules.filter((rule) => rule.number.toLowerCase() === query.text.trim().toLowerCase());
  return [
    heading(counted(found.length, "game"), query.text && ` with “${query.text}”`),
    rules && rules.map((rule) => h("p", "Rule ", ruleLink(rule.edition, rule.number), ` of ${rule.edition}. ${rule.gist}`)),
    filters("cases",
      h("input", { type: "hidden", name: "text", value: query.text }),
      data.editions.length > 1 && choice("Edition", "edition", query, data.editions),
      choice("Verdict", "verdict", query, [...VERDICTS, ["differ", "engines differ"], ["confirmed", "confirmed outside"], ["unconfirmed", "not confirmed outside"], "contested"]),
      engineChoice(query)),
    paged(found, "cases", query, (some) => matrix("Case", some.map(gameRow))),
  ];
}
