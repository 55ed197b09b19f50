format: 1
id: defender-cannot-attack
title: A creature with defender can't attack, and can once it loses the ability
rules:
  2026-04: ["702.3b"]
players:
  - name: Alex
    battlefield: [Wall of Wood, Island]
    hand: [Witness Protection]
  - name: Bianca
branches:
  - name: with defender
    steps:
      - {attack: {Wall of Wood: Bianca}, by: Alex, refused: true}
      - {attack: {}, by: Alex}
      - expect:
          cards: {Wall of Wood: {tapped: false}}
  - name: ability lost
    steps:
      - {cast: Witness Protection, by: Alex, targets: [Wall of Wood]}
      - resolve: all
      - {attack: {Wall of Wood: Bianca}, by: Alex}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 19}}
