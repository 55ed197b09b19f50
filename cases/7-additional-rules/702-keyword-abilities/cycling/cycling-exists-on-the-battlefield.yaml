format: 1
id: cycling-exists-on-the-battlefield
title: A land with cycling counts as having an activated ability on the battlefield
rules:
  2026-04: ["702.29b"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Barren Moor, tapped: true}, {card: Swamp, tapped: true}, {card: Mishra's Factory, tapped: true}]
  - name: Bianca
    battlefield: [Tsabo's Web]
steps:
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Mishra's Factory: {tapped: true}}}
    shows: []
  - expect:
      cards: {Barren Moor: {tapped: true}, Swamp: {tapped: false}}
