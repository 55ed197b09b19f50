format: 1
id: prevented-damage-is-never-dealt
title: Prevented damage is never dealt, so it gains no life through lifelink
rules:
  2008-10: ["419.1d", "419.5"]
  2026-04: ["615.1a", "615.6"]
players:
  - name: Alex
    battlefield: [Child of Night]
  - name: Bianca
    life: 1
    hand: [Fog]
    battlefield: [Forest]
steps:
  - attack: {Child of Night: Bianca}
    by: Alex
  - cast: Fog
    by: Bianca
  - resolve: all
  - advance: end-combat
  - expect:
      players:
        Alex: {life: 20}
        Bianca: {life: 1, graveyard: [Fog]}
