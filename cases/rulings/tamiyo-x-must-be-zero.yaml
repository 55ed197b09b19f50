format: 1
id: tamiyo-x-must-be-zero
title: A spell cast for free through the emblem of Tamiyo, Field Researcher has an X of 0
rules:
  2026-04: ["107.3b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Tamiyo%2C%20Field%20Researcher
notes: From the ruling of 2016-07-13 on Tamiyo, Field Researcher.
players:
  - name: Alex
    hand: [Blaze]
    battlefield: [{card: 'Tamiyo, Field Researcher', counters: {loyalty: 7}}]
  - name: Bianca
steps:
  - {activate: 'Tamiyo, Field Researcher', by: Alex, ability: '-7'}
  - {resolve: all}
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 3, using: alternative, refused: true}
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 0, using: alternative}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 20}}, cards: {Blaze: {zone: graveyard}}}}
