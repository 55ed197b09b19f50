format: 1
id: convoke-matches-colours
title: A creature convokes for generic mana or for mana of its own colour
rules:
  2026-04: ["702.51a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Llanowar Elves, summoning_sick: true}, Hill Giant, 5 Plains]
    hand: [Siege Wurm]
  - name: Bianca
steps:
  - cast: Siege Wurm
    by: Alex
    pay: [5 Alex's Plains, {convoke: Grizzly Bears}, {convoke: Hill Giant}]
    refused: true
  - cast: Siege Wurm
    by: Alex
    pay: [4 Alex's Plains, {convoke: Grizzly Bears}, {convoke: Llanowar Elves}, {convoke: Hill Giant}]
  - resolve: all
  - expect:
      cards:
        Siege Wurm: {zone: battlefield}
        Grizzly Bears: {tapped: true}
        Hill Giant: {tapped: true}
