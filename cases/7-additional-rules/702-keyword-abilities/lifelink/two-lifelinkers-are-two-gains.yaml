format: 1
id: two-lifelinkers-are-two-gains
title: Two creatures with lifelink that deal damage together trigger Ajani's Pridemate twice
rules:
  2026-04: ["702.15e"]
examples: ["702.15e-1"]
players:
  - name: Alex
    battlefield: [Ajani's Pridemate, {card: Child of Night, as: one}, {card: Child of Night, as: two}]
  - name: Bianca
steps:
  - {attack: {one: Bianca, two: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Alex: {life: 24}}
      cards: {Ajani's Pridemate: {counters: {"+1/+1": 2}}}
