format: 1
id: text-change-leaves-other-color-words
title: Replacing one colour word leaves a different colour word on the same card alone
rules:
  2026-04: ["612.2"]
players:
  - name: Alex
    battlefield: [3 Island, Mountain, 2 Swamp]
    hand: [Crystal Spray, Shock, Last Gasp]
  - name: Bianca
    battlefield: [Paladin en-Vec]
steps:
  - {cast: Crystal Spray, by: Alex, targets: [Paladin en-Vec], pay: [3 Island]}
  - {resolve: all, choices: [{by: Alex, name: black}, {by: Alex, color: green}]}
  - {cast: Shock, by: Alex, targets: [Paladin en-Vec], refused: true}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Last Gasp, by: Alex, targets: [Paladin en-Vec]}
  - resolve: all
  - expect: {cards: {Paladin en-Vec: {zone: graveyard}}}
