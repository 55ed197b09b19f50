format: 1
id: max-speed-from-the-graveyard
title: A max speed ability that works from the graveyard is there only at speed 4
rules:
  2026-04: ["702.178b"]
players:
  - name: Alex
    battlefield: [{card: Walking Sarcophagus, as: cat}, 3 Forest]
    graveyard: [Loxodon Surveyor]
  - name: Bianca
steps:
  - {attack: {cat: Bianca}, by: Alex}
  - advance: {turn: Alex, step: main-1}
  - {attack: {cat: Bianca}, by: Alex}
  - advance: {turn: Alex, step: main-1}
  - {activate: Loxodon Surveyor, by: Alex, refused: true}
  - {attack: {cat: Bianca}, by: Alex}
  - advance: end-combat
  - {activate: Loxodon Surveyor, by: Alex}
  - resolve: all
  - expect:
      cards: {Loxodon Surveyor: {zone: exile}}
      players: {Alex: {hand: 3}}
