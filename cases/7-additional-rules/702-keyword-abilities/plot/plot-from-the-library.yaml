format: 1
id: plot-from-the-library
title: With Fblthp, the top card of the library is plotted from there
rules:
  2026-04: ["702.170f"]
players:
  - name: Alex
    battlefield: ["Fblthp, Lost on the Range", 2 Forest]
    library: [Grizzly Bears, Plains]
  - name: Bianca
steps:
  - {special: Grizzly Bears, by: Alex, using: plot}
  - expect:
      cards: {Grizzly Bears: {zone: exile}}
      players: {Alex: {library: 1}}
