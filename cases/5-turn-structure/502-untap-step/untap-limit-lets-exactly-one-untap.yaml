format: 1
id: untap-limit-lets-exactly-one-untap
title: Under Damping Field exactly one artifact untaps, and everything else untaps as usual
rules:
  2026-04: ["502.3"]
players:
  - {name: Alex, battlefield: [Damping Field, {card: Millstone, tapped: true}]}
  - name: Bianca
    battlefield: [{card: Memnite, tapped: true}, {card: Ornithopter, tapped: true}, {card: Forest, tapped: true}, {card: Island, tapped: true}]
steps:
  - advance: {turn: Bianca, step: upkeep}
    choices:
      - {by: Bianca, pick: [Memnite, Ornithopter], refused: true}
      - {by: Bianca, pick: [], refused: true}
      - {by: Bianca, pick: [Ornithopter]}
  - expect:
      cards:
        Ornithopter: {tapped: false}
        Memnite: {tapped: true}
        Forest: {tapped: false}
        Island: {tapped: false}
        Millstone: {tapped: true}
