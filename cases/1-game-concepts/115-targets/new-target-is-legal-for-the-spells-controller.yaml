format: 1
id: new-target-is-legal-for-the-spells-controller
title: A new target must be legal for the spell's controller, whoever chooses it
rules:
  2026-04: ["115.7d"]
players:
  - {name: Alex, hand: [Giant Growth], battlefield: [Forest, Grizzly Bears, Troll Ascetic]}
  - {name: Bianca, hand: [Redirect], battlefield: [2 Island, Gladecover Scout]}
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - {cast: Redirect, by: Bianca, targets: [Giant Growth]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true}
      - {by: Bianca, pick: [Troll Ascetic], offered: [Grizzly Bears, Troll Ascetic]}
  - expect: {cards: {Troll Ascetic: {power: 6}}}
