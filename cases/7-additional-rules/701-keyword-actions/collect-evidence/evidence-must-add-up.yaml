format: 1
id: evidence-must-add-up
title: Evidence is collected from cards whose mana values add up
rules:
  2026-04: ["701.59a"]
players:
  - name: Alex
    hand: [Surveillance Monitor]
    battlefield: [4 Island]
    graveyard: [Shock, Grizzly Bears, Fog, Hill Giant]
  - {name: Bianca}
steps:
  - {cast: Surveillance Monitor, by: Alex}
branches:
  - name: several
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: [Grizzly Bears, Shock], refused: true}
          - {by: Alex, pick: [Grizzly Bears, Shock, Fog]}
      - expect: {players: {Alex: {graveyard: [Hill Giant], exile: 3}}, count: [{token: Thopter, is: 1}]}
  - name: one
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant]}]}
      - expect: {players: {Alex: {exile: [Hill Giant]}}, count: [{token: Thopter, is: 1}]}
