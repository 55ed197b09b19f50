format: 1
id: trinisphere-does-not-count-life
title: Under Trinisphere a spell that is paid with life still takes three mana
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Dismember], battlefield: [Trinisphere, 3 Forest]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Dismember, by: Alex, targets: [Hill Giant], pay: [2 Forest, {life: 4}], refused: true}
  - {cast: Dismember, by: Alex, targets: [Hill Giant], pay: [3 Forest, {life: 4}]}
  - expect: {players: {Alex: {life: 16, mana: ""}}}
