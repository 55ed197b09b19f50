format: 1
id: copied-ability-with-no-choice-made
title: Unstable Shapeshifter that becomes Voice of All has protection from no colour
rules:
  2026-04: ["607.5a", "707.6"]
examples: ["607.5a-1"]
players:
  - name: Alex
    hand: [Voice of All]
    battlefield: [4 Plains, Unstable Shapeshifter]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Voice of All, by: Alex}
  - {resolve: all, choices: [{by: Alex, color: red}]}
  - expect: {cards: {Unstable Shapeshifter: {name: Voice of All}}}
  - {cast: Shock, by: Bianca, targets: [Unstable Shapeshifter]}
  - resolve: all
  - expect: {cards: {Unstable Shapeshifter: {zone: graveyard}}}
