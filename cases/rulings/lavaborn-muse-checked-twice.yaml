format: 1
id: lavaborn-muse-checked-twice
title: Lavaborn Muse deals no damage if the hand has grown to three by resolution
rules:
  2026-04: ["603.4"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Lavaborn%20Muse
notes: From the ruling of 2004-10-04 on Lavaborn Muse.
players:
  - name: Alex
    battlefield: [Lavaborn Muse]
  - name: Bianca
    hand: [Inspiration, Grizzly Bears]
    battlefield: [4 Island]
steps:
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {game: {stack: 1}}}
branches:
  - name: hand grows
    steps:
      - {cast: Inspiration, by: Bianca, targets: [Bianca]}
      - {resolve: all}
      - {expect: {players: {Bianca: {life: 20, hand: 3}}}}
  - name: hand stays
    steps:
      - {resolve: all}
      - {expect: {players: {Bianca: {life: 17}}}}
