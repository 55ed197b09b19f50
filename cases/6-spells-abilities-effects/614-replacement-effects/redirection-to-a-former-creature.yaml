format: 1
id: redirection-to-a-former-creature
title: Damage is not redirected to a permanent that has stopped being a creature
rules:
  2008-10: ["419.6c"]
  2026-04: ["614.9"]
players:
  - name: Alex
    battlefield: [Nomads en-Kor, March of the Machines, Vedalken Orrery]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [Prodigal Sorcerer, 2 Plains]
steps:
  - activate: Nomads en-Kor
    by: Alex
    targets: [Vedalken Orrery]
  - resolve: all
  - activate: Prodigal Sorcerer
    by: Bianca
    targets: [Nomads en-Kor]
branches:
  - name: still-a-creature
    steps:
      - resolve: all
      - expect:
          cards:
            Nomads en-Kor: {zone: battlefield}
            Vedalken Orrery: {damage: 1}
  - name: no-longer-a-creature
    steps:
      - cast: Disenchant
        by: Bianca
        targets: [March of the Machines]
      - resolve: all
      - expect:
          cards:
            Nomads en-Kor: {zone: graveyard}
            Vedalken Orrery: {damage: 0}
