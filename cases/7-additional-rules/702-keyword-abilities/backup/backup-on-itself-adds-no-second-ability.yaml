format: 1
id: backup-on-itself-adds-no-second-ability
title: A creature that backs itself up does not get its abilities a second time
rules:
  2026-04: ["702.165a"]
players:
  - name: Alex
    hand: [Bola Slinger]
    battlefield: [Fervor, 4 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Bola Slinger, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Bola Slinger]}]}
  - {attack: {Bola Slinger: Bianca}, by: Alex}
  - expect: {game: {stack: 1}, cards: {Bola Slinger: {power: 3}}}
