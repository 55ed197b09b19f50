format: 1
id: newer-role-replaces-the-older
title: A creature keeps only the newer of two Roles from the same player
rules:
  2026-04: ["704.5y"]
players:
  - name: Alex
    hand: [2 Monstrous Rage]
    battlefield: [2 Mountain, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: 1 Monstrous Rage, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: 1 Monstrous Rage, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {count: [{token: Role, is: 1}], cards: {Grizzly Bears: {power: 7, toughness: 3}}}
