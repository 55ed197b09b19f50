format: 1
id: text-change-leaves-other-color-words
title: Replacing one colour word leaves a different colour word on the same card alone
rules:
  2026-04: ["612.2"]
players:
  - name: Alex
    battlefield: [Island, Mountain, 2 Swamp]
    hand: [Sleight of Mind, Shock, Last Gasp]
  - name: Bianca
    battlefield: [Paladin en-Vec]
steps:
  - {cast: Sleight of Mind, by: Alex, targets: [Paladin en-Vec], pay: [Island]}
  - {resolve: all, choices: [{by: Alex, color: black}, {by: Alex, color: green}]}
  - {cast: Shock, by: Alex, targets: [Paladin en-Vec], refused: true}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Last Gasp, by: Alex, targets: [Paladin en-Vec]}
  - resolve: all
  - expect: {cards: {Paladin en-Vec: {zone: graveyard}}}
