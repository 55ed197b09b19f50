format: 1
id: arcane-is-a-type-of-sorceries-and-instants
title: Hisoka's Defiance counters an Arcane sorcery or an Arcane instant, and cannot target a plain sorcery
rules:
  2008-10: ["212.7c"]
  2026-04: ["307.3", "205.3k"]
players:
  - name: Alex
    hand: [Lava Spike, Ethereal Haze, Rite of Flame]
    battlefield: [Mountain, Plains]
  - name: Bianca
    hand: [Hisoka's Defiance]
    battlefield: [2 Island]
branches:
  - name: arcane-sorcery
    steps:
      - cast: Lava Spike
        by: Alex
        targets: [Bianca]
      - expect:
          cards:
            Lava Spike: {types: [Sorcery], subtypes: [Arcane]}
      - cast: Hisoka's Defiance
        by: Bianca
        targets: [Lava Spike]
      - resolve: all
      - expect:
          players:
            Bianca: {life: 20}
          cards:
            Lava Spike: {zone: graveyard}
  - name: arcane-instant
    steps:
      - cast: Ethereal Haze
        by: Alex
      - cast: Hisoka's Defiance
        by: Bianca
        targets: [Ethereal Haze]
      - resolve: top
      - expect:
          game: {stack: 0}
          cards:
            Ethereal Haze: {zone: graveyard}
  - name: plain-sorcery
    steps:
      - cast: Rite of Flame
        by: Alex
      - cast: Hisoka's Defiance
        by: Bianca
        targets: [Rite of Flame]
        refused: true
