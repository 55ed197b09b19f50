format: 1
id: stolen-spell-goes-back
title: A spell taken with Aethersnatch goes back to its caster when the thief leaves
rules:
  2026-04: ["800.4a"]
notes: >-
  Control effects end before what the player still controls is exiled, on the stack as on the
  battlefield.
players:
  - {name: Alex, hand: [Runeclaw Bear], battlefield: [2 Forest]}
  - {name: Bianca, hand: [Aethersnatch], battlefield: [6 Island]}
  - name: Carissa
setup:
  - cast: Runeclaw Bear
    by: Alex
  - cast: Aethersnatch
    by: Bianca
    targets: [Runeclaw Bear]
  - resolve: top
    choices:
      - {by: Bianca, accept: false, if_asked: true}
  - expect:
      cards:
        Runeclaw Bear: {zone: stack, controller: Bianca}
steps:
  - concede: Bianca
  - resolve: all
  - expect:
      cards:
        Runeclaw Bear: {zone: battlefield, controller: Alex}
