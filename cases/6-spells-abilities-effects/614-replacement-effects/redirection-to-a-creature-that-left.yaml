format: 1
id: redirection-to-a-creature-that-left
title: Damage is not redirected to a creature that has left the battlefield
rules:
  2008-10: ["419.6c"]
  2026-04: ["614.9"]
notes: >-
  The effect does nothing, so the damage is dealt where it was aimed. After Cloudshift the Wall is a
  new object that the effect knows nothing of.
players:
  - name: Alex
    hand: [Unsummon, Cloudshift]
    battlefield: [Nomads en-Kor, Wall of Stone, Island, Plains]
  - name: Bianca
    battlefield: [Prodigal Sorcerer]
steps:
  - activate: Nomads en-Kor
    by: Alex
    targets: [Wall of Stone]
  - resolve: all
branches:
  - name: stays
    steps:
      - activate: Prodigal Sorcerer
        by: Bianca
        targets: [Nomads en-Kor]
      - resolve: all
      - expect:
          cards:
            Nomads en-Kor: {zone: battlefield, damage: 0}
            Wall of Stone: {damage: 1}
  - name: leaves
    steps:
      - cast: Unsummon
        by: Alex
        targets: [Wall of Stone]
      - resolve: all
      - activate: Prodigal Sorcerer
        by: Bianca
        targets: [Nomads en-Kor]
      - resolve: all
      - expect:
          cards:
            Nomads en-Kor: {zone: graveyard}
  - name: leaves-and-returns
    steps:
      - cast: Cloudshift
        by: Alex
        targets: [Wall of Stone]
      - resolve: all
      - activate: Prodigal Sorcerer
        by: Bianca
        targets: [Nomads en-Kor]
      - resolve: all
      - expect:
          cards:
            Nomads en-Kor: {zone: graveyard}
            Wall of Stone: {damage: 0}
