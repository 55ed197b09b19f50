format: 1
id: cannot-lose-stops-an-effect
title: Door to Nothingness makes a player lose, unless they can't
rules:
  2026-04: ["104.3e"]
players:
  - {name: Alex, battlefield: [Door to Nothingness, 2 Plains, 2 Island, 2 Swamp, 2 Mountain, 2 Forest]}
  - {name: Bianca, battlefield: [Platinum Angel]}
branches:
  - name: protected
    steps:
      - {activate: Door to Nothingness, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {status: playing}}, cards: {Door to Nothingness: {zone: graveyard}}}
  - name: unprotected
    steps:
      - {activate: Door to Nothingness, by: Alex, targets: [Alex]}
      - resolve: all
      - expect: {players: {Alex: {status: lost}}}
