format: 1
id: two-untap-limits-both-count
title: An artifact creature that untaps uses up both Smoke's limit and Damping Field's
rules:
  2026-04: ["502.3"]
players:
  - {name: Alex, battlefield: [Smoke, Damping Field]}
  - name: Bianca
    battlefield: [{card: Memnite, tapped: true}, {card: Hill Giant, tapped: true}, {card: Millstone, tapped: true}]
branches:
  - name: one for both
    steps:
      - advance: {turn: Bianca, step: upkeep}
        choices:
          - {by: Bianca, pick: [Memnite, Hill Giant], refused: true}
          - {by: Bianca, pick: [Hill Giant], refused: true}
          - {by: Bianca, pick: [Memnite]}
      - expect: {cards: {Memnite: {tapped: false}, Hill Giant: {tapped: true}, Millstone: {tapped: true}}}
  - name: one for each
    steps:
      - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Bianca, pick: [Hill Giant, Millstone]}]}
      - expect: {cards: {Memnite: {tapped: true}, Hill Giant: {tapped: false}, Millstone: {tapped: false}}}
