format: 1
id: life-pays-only-phyrexian-symbols
title: Life pays for Phyrexian symbols alone, at 2 for each
rules:
  2026-04: ["107.4f"]
players:
  - {name: Alex, hand: [Dismember], battlefield: [Forest, Swamp]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Dismember, by: Alex, targets: [Hill Giant], pay: [{life: 6}], refused: true}
  - {cast: Dismember, by: Alex, targets: [Hill Giant], pay: [Forest, Swamp, {life: 2}]}
  - expect: {players: {Alex: {life: 18, mana: ""}}}
