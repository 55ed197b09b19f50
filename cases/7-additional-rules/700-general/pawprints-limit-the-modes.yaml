format: 1
id: pawprints-limit-the-modes
title: The chosen modes may not total more pawprints than the spell allows
rules:
  2026-04: ["700.2i"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 6 Forest]
    hand: [{card: Season of Gathering, as: season}]
  - name: Bianca
steps:
  - {cast: season, by: Alex, modes: [3, 3], refused: true}
  - {cast: season, by: Alex, modes: [1, 3]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {counters: {"+1/+1": 1}}}
      players: {Alex: {hand: 3}}
