format: 1
id: last-in-first-out
title: Giant Growth cast in response to Shock resolves first, and only one object resolves for each round of passes
rules:
  2026-04: ["405.2", "405.5"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    hand: [Giant Growth]
    battlefield: [Grizzly Bears, Forest]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {cast: Giant Growth, by: Bianca, targets: [Grizzly Bears]}
  - expect:
      game: {stack: [Giant Growth, Shock]}
  - pass: Bianca
  - pass: Alex
  - expect:
      game: {stack: [Shock]}
      cards: {Grizzly Bears: {toughness: 5, damage: 0}}
  - pass: Alex
    shows: []
  - pass: Bianca
  - expect:
      cards: {Grizzly Bears: {damage: 2}}
