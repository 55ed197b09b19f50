format: 1
id: doubled-mana-is-unrestricted
title: The mana that Doubling Cube adds is free of the restriction on the mana it doubles
rules:
  2026-04: ["106.6"]
examples: ["106.6-1"]
notes: "The restricted mana can't pay for the Cube, so the three white mana do."
players:
  - name: Alex
    hand: [Shock, Lightning Bolt]
    battlefield: [{card: Ancient Ziggurat, as: first}, {card: Ancient Ziggurat, as: second}, Doubling Cube, 3 Plains]
  - name: Bianca
steps:
  - {tap_for_mana: first, by: Alex, mana: R}
  - {tap_for_mana: second, by: Alex, mana: G}
  - {tap_for_mana: 1 Plains, by: Alex}
  - {tap_for_mana: 1 Plains, by: Alex}
  - {tap_for_mana: 1 Plains, by: Alex}
  - {tap_for_mana: Doubling Cube, by: Alex}
  - expect: {players: {Alex: {mana: RRGG}}}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca], no_control: Shock took the only unrestricted red mana, refused: true}
  - expect: {players: {Alex: {mana: RGG}}}
