format: 1
id: wojek-apothecary-one-shield-each
title: Wojek Apothecary gives each creature of the colour a shield of its own
rules:
  2008-10: ["419.7d"]
  2026-04: ["615.11"]
examples: [wojek-apothecary-one-shield-each]
players:
  - name: Alex
    hand: [Pyroclasm]
    battlefield: [Wojek Apothecary, Runeclaw Bear, 2 Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears, Scathe Zombies]
steps:
  - activate: Wojek Apothecary
    by: Alex
    targets: [Runeclaw Bear]
  - resolve: all
  - cast: Pyroclasm
    by: Alex
  - resolve: all
  - expect:
      cards:
        Runeclaw Bear: {zone: battlefield, damage: 1}
        Grizzly Bears: {zone: battlefield, damage: 1}
        Scathe Zombies: {zone: graveyard}
        Wojek Apothecary: {zone: graveyard}
