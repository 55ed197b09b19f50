format: 1
id: smoke-lets-one-creature-untap
title: Under Smoke exactly one creature untaps, and everything else untaps as usual
rules:
  2026-04: ["502.3"]
players:
  - {name: Alex, battlefield: [Smoke, {card: Craw Wurm, tapped: true}]}
  - name: Bianca
    battlefield: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}, {card: Forest, tapped: true}, {card: Island, tapped: true}]
steps:
  - advance: {turn: Bianca, step: upkeep}
    choices:
      - {by: Bianca, pick: [Grizzly Bears, Hill Giant], refused: true}
      - {by: Bianca, pick: [], refused: true}
      - {by: Bianca, pick: [Hill Giant]}
  - expect:
      cards:
        Hill Giant: {tapped: false}
        Grizzly Bears: {tapped: true}
        Forest: {tapped: false}
        Island: {tapped: false}
        Craw Wurm: {tapped: true}
