format: 1
id: leaving-with-a-copy-on-the-stack
title: A copy of a spell goes with the player who made it, not with the caster of the original
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
notes: >-
  Bianca owns and controls the copy that her Twincast makes. Whichever of the two leaves, one Bolt is
  left to hit Carissa.
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Bianca, hand: [Twincast], battlefield: [2 Island]}
  - name: Carissa
setup:
  - cast: Lightning Bolt
    by: Alex
    targets: [Carissa]
  - cast: Twincast
    by: Bianca
    targets: [Lightning Bolt]
  - resolve: top
    choices:
      - {by: Bianca, accept: false}
  - expect:
      game: {stack: 2}
branches:
  - name: copier-leaves
    steps:
      - concede: Bianca
      - expect:
          game: {stack: [Lightning Bolt]}
      - resolve: all
      - expect:
          players:
            Carissa: {life: 17}
  - name: caster-leaves
    steps:
      - concede: Alex
      - expect:
          game: {stack: 1}
          cards:
            Lightning Bolt: {zone: gone}
      - resolve: all
      - expect:
          players:
            Carissa: {life: 17}
