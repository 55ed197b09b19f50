format: 1
id: wojek-apothecary-colour-change
title: Changing colours after Wojek Apothecary's ability has resolved moves no shield
rules:
  2008-10: ["419.7d"]
  2026-04: ["615.11"]
examples: [wojek-apothecary-colour-change]
players:
  - name: Alex
    hand: [Purelace, Lifelace, Pyroclasm]
    battlefield: [Wojek Apothecary, Runeclaw Bear, Plains, Forest, 2 Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears, Scathe Zombies]
steps:
  - activate: Wojek Apothecary
    by: Alex
    targets: [Runeclaw Bear]
  - resolve: all
  - cast: Purelace
    by: Alex
    targets: [Grizzly Bears]
  - cast: Lifelace
    by: Alex
    targets: [Scathe Zombies]
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {colors: [white]}
        Scathe Zombies: {colors: [green]}
    shows: []
  - cast: Pyroclasm
    by: Alex
  - resolve: all
  - expect:
      cards:
        Runeclaw Bear: {zone: battlefield, damage: 1}
        Grizzly Bears: {zone: battlefield, damage: 1}
        Scathe Zombies: {zone: graveyard}
        Wojek Apothecary: {zone: graveyard}
