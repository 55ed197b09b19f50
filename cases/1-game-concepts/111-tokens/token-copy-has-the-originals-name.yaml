format: 1
id: token-copy-has-the-originals-name
title: A token copy of Doomed Dissenter is named Doomed Dissenter
rules:
  2026-04: ["111.4"]
examples: ["111.4-3"]
players:
  - name: Alex
    hand: [Spitting Image]
    battlefield: [6 Island, Doomed Dissenter]
  - name: Bianca
steps:
  - {cast: Spitting Image, by: Alex, targets: [Doomed Dissenter]}
  - resolve: all
  - expect: {count: [{token: Human, name: Doomed Dissenter, is: 1}]}
