format: 1
id: untargeted-effect-reaches-shroud
title: Pyroclasm and Diabolic Edict affect a creature with shroud, since they don't target it
rules:
  2026-04: ["115.10a"]
players:
  - name: Alex
    hand: [Pyroclasm, Diabolic Edict]
    battlefield: [2 Mountain, 2 Swamp]
  - name: Bianca
    battlefield: [Elvish Lookout]
branches:
  - name: damage
    steps:
      - {cast: Pyroclasm, by: Alex}
      - resolve: all
      - expect: {cards: {Elvish Lookout: {zone: graveyard}}}
  - name: sacrifice
    steps:
      - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
      - resolve: all
        choices:
          - {by: Bianca, pick: [Elvish Lookout], if_asked: true}
      - expect: {cards: {Elvish Lookout: {zone: graveyard}}}
