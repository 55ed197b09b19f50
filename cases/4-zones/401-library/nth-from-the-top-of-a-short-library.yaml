format: 1
id: nth-from-the-top-of-a-short-library
title: A card put third from the top of a one-card library goes to the bottom
rules:
  2026-04: ["401.7"]
players:
  - name: Alex
    battlefield: [{card: "Teferi, Hero of Dominaria", as: teferi}]
  - name: Bianca
    battlefield: [Grizzly Bears]
    library: [Hill Giant]
steps:
  - {activate: teferi, by: Alex, targets: [Grizzly Bears], ability: "-3"}
  - resolve: all
  - expect:
      players: {Bianca: {library: [Hill Giant, Grizzly Bears]}}
