format: 1
id: copy-of-a-back-face-cannot-transform
title: A Clone of a back face has mana value 0 and never transforms
rules:
  2026-04: ["712.9", "712.8e"]
examples: ["712.9-1"]
players:
  - name: Alex
    battlefield: [{card: Instigator Gang, transformed: true, as: gang}, 4 Island]
    hand: [Clone, Ornithopter]
  - name: Bianca
steps:
  - {cast: Clone, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [gang], if_asked: true}
  - expect:
      cards: {Clone: {name: Wildblood Pack, mana_value: 0}}
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
    choices:
      - {by: Alex, order: [{ability: gang}, {ability: Clone}], if_asked: true}
  - resolve: all
  - expect:
      cards: {gang: {name: Instigator Gang}, Clone: {name: Wildblood Pack}}
