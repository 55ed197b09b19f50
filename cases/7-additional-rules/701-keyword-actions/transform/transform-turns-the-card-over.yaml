format: 1
id: transform-turns-the-card-over
title: A transformed permanent has its back face's characteristics and its front's mana value
rules:
  2026-04: ["701.27a", "712.8d", "712.8e"]
players:
  - name: Alex
    battlefield: [{card: Thraben Gargoyle, as: gargoyle}, 6 Plains]
  - name: Bianca
steps:
  - expect:
      cards: {gargoyle: {power: 2, toughness: 2, keywords: [defender]}}
  - {activate: gargoyle, by: Alex}
  - resolve: all
  - expect:
      cards:
        gargoyle: {name: Stonewing Antagonizer, power: 4, toughness: 2, keywords: [flying], mana_value: 1}
