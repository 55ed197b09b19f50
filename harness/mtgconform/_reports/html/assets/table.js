// The picture of a position: each player's side, round a felt that shows the seats, teams and a range.

function side({ seat, number, arc, reach }) {
  const { battlefield, ...elsewhere } = seat.zones;
  const permanent = (card) => {
    const [, name, notes] = /^(.*?)(?: \((.*)\))?$/s.exec(card);
    return h("li", name, notes && [" ", h("small", notes)]);
  };
  return h(`div.seat.${seat.active ? "active" : ""}.${seat.out ? "out" : ""}`, { "data-seat": arc ? number : null },
    h("p", h("b", seat.name), " ", seat.active && h("span.tag", "turn"), " ",
      seat.team && h(`span.tag.team-${seat.team % 3}`, `team ${seat.team}`),
      h("small", seat.summary), reach.length > 0 && h("small", `reaches ${reach.join(", ")}`)),
    battlefield && h("ul", { "aria-label": "battlefield" }, battlefield.map(permanent)),
    Object.entries(elsewhere).map(([zone, cards]) => h("p.zone", h("i", zone), ` ${cards.join(", ")}`)));
}

function picture(table) {
  const places = [...table.far, ...table.near];
  const ranged = places.filter((place) => place.arc);
  const rangeOf = (place) => ({ "data-seat": place.number, class: place.number === table.drawn ? "drawn" : null });
  const counter = ({ seat, x, y }) =>
    h(`g.${seat.active ? "active" : ""}.${seat.out ? "out" : ""}.${seat.team ? `team-${seat.team % 3}` : ""}`,
      { transform: `translate(${x} ${y})` }, h("circle", { r: 13 }), h("text", { y: 4 }, [...seat.name].slice(0, 2)));
  const ring = places.length > 2 && h("svg", { viewBox: "-66 -66 132 132", "aria-hidden": "true" },
    h("circle.rim", { r: 46 }), ranged.map((place) => h("path", rangeOf(place), { d: place.arc })),
    places.map(counter), h("text.turning", { y: 7 }, "↻"));
  const figure = h("figure.table",
    h("div.felt", ring, h("div",
      h("p", h("b", table.moment)),
      table.stack.length > 0 && h("p", `Stack, from the top: ${table.stack.join(", ")}`),
      ring && h("p", "Turns go clockwise."),
      ranged.map((place) => h("p", rangeOf(place), `The band is ${place.seat.name}'s range of influence. Point at a player for theirs.`)))),
    h("div.far", table.far.map(side)), h("div.near", table.near.map(side)));
  figure.addEventListener("pointerover", ({ target }) => {
    const seat = target.closest(".seat[data-seat]")?.dataset.seat;
    if (seat) for (const one of figure.querySelectorAll(".felt [data-seat]")) one.classList.toggle("drawn", one.dataset.seat === seat);
  });
  return figure;
}
