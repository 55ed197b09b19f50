format: 1
id: transform-turns-the-card-over
title: A transformed permanent has its back face's characteristics and its front's mana value
rules:
  2026-04: ["701.27a", "712.8d", "712.8e"]
players:
  - name: Alex
    battlefield: [{card: Concealing Curtains, as: wall}, 3 Swamp]
  - name: Bianca
steps:
  - expect:
      cards: {wall: {power: 0, toughness: 4, keywords: [defender]}}
  - {activate: wall, by: Alex}
  - resolve: top
  - expect:
      cards:
        wall: {name: Revealing Eye, power: 3, toughness: 4, keywords: [menace], mana_value: 1}
