format: 1
id: card-made-foretold-waits-a-turn
title: A card that an effect makes foretold is seen by its owner alone, and can't be cast until a later turn
rules:
  2026-04: ["702.143d"]
players:
  - name: Alex
    battlefield: [Ethereal Valkyrie, 2 Mountain]
    library: [Hill Giant, 5 Plains]
  - name: Bianca
steps:
  - {attack: {Ethereal Valkyrie: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - advance: main-2
  - expect: {cards: {Hill Giant: {zone: exile, visible_to: [Alex]}}}
  - {cast: Hill Giant, by: Alex, using: foretell, refused: true}
  - advance: {turn: Alex, step: main-1}
  - {cast: Hill Giant, by: Alex, using: foretell}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield}}}
