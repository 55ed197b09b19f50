format: 1
id: turned-face-down-is-a-blank-two-two
title: A creature that Backslide turns face down is a blank 2/2
rules:
  2026-04: ["708.2a"]
players:
  - name: Alex
    hand: [Backslide]
    battlefield: [2 Island]
  - name: Bianca
    battlefield: [Branchsnap Lorian]
steps:
  - {cast: Backslide, by: Alex, targets: [Branchsnap Lorian]}
  - resolve: all
  - expect:
      cards:
        Branchsnap Lorian: {face_down: true, power: 2, toughness: 2, colors: [], subtypes: [], keywords: []}
