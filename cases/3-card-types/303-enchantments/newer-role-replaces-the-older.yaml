format: 1
id: newer-role-replaces-the-older
title: A second Role from the same player replaces the first, but one from another player does not
rules:
  2026-04: ["303.7a", "704.5y"]
players:
  - name: Alex
    hand: [Monstrous Rage, Royal Treatment]
    battlefield: [Grizzly Bears, Mountain, Forest]
  - name: Bianca
    hand: [Monstrous Rage]
    battlefield: [Mountain]
steps:
  - {cast: Alex's Monstrous Rage, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
branches:
  - name: same-player
    steps:
      - {cast: Royal Treatment, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          count: [{token: Role, is: 1}]
          cards: {Grizzly Bears: {power: 5, keywords: [hexproof]}}
  - name: other-player
    steps:
      - {cast: Bianca's Monstrous Rage, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          count: [{token: Role, is: 2}]
          cards: {Grizzly Bears: {power: 8}}
