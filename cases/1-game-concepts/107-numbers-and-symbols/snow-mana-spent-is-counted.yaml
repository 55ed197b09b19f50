format: 1
id: snow-mana-spent-is-counted
title: Graven Lore scries one card for each mana from a snow source that paid for it
rules:
  2026-04: ["107.4h"]
players:
  - name: Alex
    battlefield: [Snow-Covered Island, 4 Island]
    hand: [Graven Lore]
    library: [Shock, Hill Giant, Grizzly Bears, Forest, Mountain]
  - name: Bianca
steps:
  - {cast: Graven Lore, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock], offered: [Shock]}]}
  - expect: {players: {Alex: {hand: [Hill Giant, Grizzly Bears, Forest], library: [Mountain, Shock]}}}
