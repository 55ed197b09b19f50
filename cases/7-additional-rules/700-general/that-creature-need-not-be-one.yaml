format: 1
id: that-creature-need-not-be-one
title: "\"That creature\" is destroyed later even if it has stopped being a creature"
rules:
  2026-04: ["700.7"]
examples: ["700.7-1"]
notes: Jade Statue is a creature only until end of combat, and Berserk destroys it at the end step.
players:
  - name: Alex
    battlefield: [Jade Statue, 3 Forest]
    hand: [Berserk]
  - name: Bianca
steps:
  - advance: begin-combat
  - {activate: Jade Statue, by: Alex}
  - resolve: all
  - {attack: {Jade Statue: Bianca}, by: Alex}
  - {cast: Berserk, by: Alex, targets: [Jade Statue]}
  - resolve: all
  - advance: main-2
  - expect:
      cards: {Jade Statue: {types: [Artifact]}}
  - advance: end
  - resolve: all
  - expect:
      cards: {Jade Statue: {zone: graveyard}}
