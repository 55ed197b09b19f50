format: 1
id: shielded-creatures-controller-picks-the-damage
title: A shielded creature's controller chooses which damage is prevented, whoever made the shield
rules:
  2008-10: ["419.7b"]
  2026-04: ["615.7"]
notes: >-
  Bianca gains as much life as Exalted Angel deals, which shows whose damage was prevented.
players:
  - name: Alex
    battlefield: [Ornithopter]
  - name: Bianca
    hand: [Mending Hands]
    battlefield: [Exalted Angel, Serra Angel, Plains]
steps:
  - attack: {Ornithopter: Bianca}
    by: Alex
  - block: {Exalted Angel: Ornithopter, Serra Angel: Ornithopter}
    by: Bianca
  - cast: Mending Hands
    by: Bianca
    targets: [Ornithopter]
  - resolve: all
  - advance: end-combat
    choices:
      - {by: Alex, assign: {Exalted Angel: 3, Serra Angel: 1}}
  - expect:
      players:
        Bianca: {life: 21}
