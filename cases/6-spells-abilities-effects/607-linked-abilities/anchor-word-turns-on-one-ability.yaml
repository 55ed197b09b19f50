format: 1
id: anchor-word-turns-on-one-ability
title: Palace Siege has only the ability of the word that was chosen for it
rules:
  2026-04: ["607.2f", "607.2m", "614.12c"]
players:
  - name: Alex
    hand: [Palace Siege]
    battlefield: [5 Swamp]
    graveyard: [Grizzly Bears]
  - name: Bianca
branches:
  - name: Dragons
    steps:
      - {cast: Palace Siege, by: Alex}
      - {resolve: all, choices: [{by: Alex, name: Dragons}]}
      - advance: {turn: Alex, step: upkeep}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}, cards: {Grizzly Bears: {zone: graveyard}}}
  - name: Khans
    steps:
      - {cast: Palace Siege, by: Alex}
      - {resolve: all, choices: [{by: Alex, name: Khans}]}
      - {advance: {turn: Alex, step: upkeep}, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
      - resolve: all
      - expect: {players: {Bianca: {life: 20}}, cards: {Grizzly Bears: {zone: hand}}}
