format: 1
id: wojek-apothecary-late-arrival
title: A creature that arrives after Wojek Apothecary's ability has resolved gets no shield
rules:
  2008-10: ["419.7d"]
  2026-04: ["615.11"]
examples: [wojek-apothecary-late-arrival]
players:
  - name: Alex
    hand: [Balduvian Bears, Pyroclasm]
    battlefield: [Wojek Apothecary, Runeclaw Bear, 2 Forest, 2 Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears, Scathe Zombies]
steps:
  - activate: Wojek Apothecary
    by: Alex
    targets: [Runeclaw Bear]
  - resolve: all
  - cast: Balduvian Bears
    by: Alex
    pay: [2 Forest]
  - resolve: all
  - cast: Pyroclasm
    by: Alex
  - resolve: all
  - expect:
      cards:
        Balduvian Bears: {zone: graveyard}
        Runeclaw Bear: {zone: battlefield, damage: 1}
        Grizzly Bears: {zone: battlefield, damage: 1}
