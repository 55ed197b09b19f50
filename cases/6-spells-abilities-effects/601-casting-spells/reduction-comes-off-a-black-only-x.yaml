format: 1
id: reduction-comes-off-a-black-only-x
title: A reduction may come off the X that only black mana pays for
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Consume Spirit], battlefield: [Helm of Awakening, 2 Swamp, Forest]}
  - {name: Bianca}
steps:
  - {cast: Consume Spirit, by: Alex, targets: [Bianca], x: 2}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}}
