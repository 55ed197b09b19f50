format: 1
id: additional-cost-is-paid-with-the-mana-cost
title: Bone Splinters needs a creature to be sacrificed as it is cast, and can't be cast without one
rules:
  2026-04: ["118.8", "202.4"]
players:
  - name: Alex
    hand: [Bone Splinters, Ornithopter]
    battlefield: [Swamp]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Bone Splinters, by: Alex, targets: [Hill Giant], refused: true}
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - cast: Bone Splinters
    by: Alex
    targets: [Hill Giant]
    choices:
      - {by: Alex, pick: [Ornithopter], if_asked: true}
  - expect:
      cards: {Ornithopter: {zone: graveyard}, Swamp: {tapped: true}, Hill Giant: {zone: battlefield}}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
