format: 1
id: anchor-word-turns-on-one-ability
title: Outpost Siege has only the ability of the word that was chosen for it
rules:
  2026-04: ["607.2f", "607.2m", "614.12c"]
players:
  - name: Alex
    hand: [Outpost Siege, Shock]
    battlefield: [5 Mountain, Grizzly Bears]
  - name: Bianca
branches:
  - name: Dragons
    steps:
      - {cast: Outpost Siege, by: Alex}
      - {resolve: all, choices: [{by: Alex, name: Dragons}]}
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all, choices: [{by: Alex, pick: [Bianca]}]}
      - advance: {turn: Alex, step: upkeep}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}, Alex: {exile: 0}}}
  - name: Khans
    steps:
      - {cast: Outpost Siege, by: Alex}
      - {resolve: all, choices: [{by: Alex, name: Khans}]}
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - resolve: top
      - expect: {game: {stack: 0}}
      - advance: {turn: Alex, step: upkeep}
      - resolve: all
      - expect: {players: {Bianca: {life: 20}, Alex: {exile: 1}}}
