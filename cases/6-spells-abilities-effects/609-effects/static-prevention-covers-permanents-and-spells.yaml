format: 1
id: static-prevention-covers-permanents-and-spells
title: Protection from red prevents damage from a red spell as it does from a red permanent
rules:
  2008-10: ["419.8c"]
  2026-04: ["609.7c"]
notes: >-
  Pyroclasm does not target and the Giant is blocked, so only prevention saves Voice of All. The
  blue Sorcerer's damage is dealt.
players:
  - name: Alex
    hand: [Pyroclasm]
    battlefield: [Hill Giant, Prodigal Sorcerer, 2 Mountain]
  - name: Bianca
    hand: [Voice of All]
    battlefield: [Vedalken Orrery, 4 Plains]
steps:
  - cast: Voice of All
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, color: red}
  - activate: Prodigal Sorcerer
    by: Alex
    targets: [Voice of All]
  - resolve: all
  - attack: {Hill Giant: Bianca}
    by: Alex
  - block: {Voice of All: Hill Giant}
    by: Bianca
  - advance: main-2
  - expect:
      cards:
        Voice of All: {zone: battlefield, damage: 1}
  - cast: Pyroclasm
    by: Alex
  - resolve: all
  - expect:
      cards:
        Voice of All: {zone: battlefield, damage: 1}
        Prodigal Sorcerer: {zone: graveyard}
