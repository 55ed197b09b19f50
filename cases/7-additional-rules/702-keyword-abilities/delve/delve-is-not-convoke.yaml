format: 1
id: delve-is-not-convoke
title: Delve exiles cards, and no creature can be tapped for it
rules:
  2026-04: ["702.66a"]
players:
  - {name: Alex, hand: [Gurmag Angler], battlefield: [6 Swamp, Memnite], graveyard: [Shock]}
  - {name: Bianca}
steps:
  - {cast: Gurmag Angler, by: Alex, pay: [6 Swamp, {convoke: Memnite}], refused: true}
  - {cast: Gurmag Angler, by: Alex, pay: [6 Swamp, {delve: Shock}]}
  - expect: {cards: {Shock: {zone: exile}}}
