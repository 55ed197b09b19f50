format: 1
id: frenzy-pumps-the-unblocked
title: Frenzy gives +1/+0 only if the creature isn't blocked
rules:
  2026-04: ["702.68a"]
players:
  - {name: Alex, battlefield: [Frenzy Sliver]}
  - {name: Bianca, battlefield: [Wall of Stone]}
steps:
  - {attack: {Frenzy Sliver: Bianca}, by: Alex}
branches:
  - name: unblocked
    steps:
      - advance: end-combat
      - expect: {players: {Bianca: {life: 18}}}
  - name: blocked
    steps:
      - {block: {Wall of Stone: Frenzy Sliver}, by: Bianca}
      - advance: end-combat
      - expect: {cards: {Wall of Stone: {damage: 1}}}
