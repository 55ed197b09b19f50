format: 1
id: free-spell-cannot-be-convoked
title: No creature can be tapped for convoke when the spell costs nothing
rules:
  2026-04: ["702.51a", "601.2h"]
players:
  - name: Alex
    battlefield: [Omniscience, Grizzly Bears]
    hand: [Siege Wurm]
  - name: Bianca
steps:
  - {cast: Siege Wurm, by: Alex, using: alternative, pay: [{convoke: Grizzly Bears}], refused: true}
  - {cast: Siege Wurm, by: Alex, using: alternative}
  - expect: {cards: {Siege Wurm: {zone: stack}, Grizzly Bears: {tapped: false}}}
