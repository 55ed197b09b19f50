format: 1
id: owner-does-not-change-with-control
title: A stolen creature that is returned to hand goes to the player who started with it
rules:
  2026-04: ["108.3"]
players:
  - name: Alex
    hand: [Control Magic, Unsummon]
    battlefield: [5 Island]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Control Magic, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {players: {Alex: {hand: 0}, Bianca: {hand: [Grizzly Bears]}}}
