format: 1
id: cycling-trigger-needs-its-own-cycling
title: Renewed Faith triggers when it is cycled, and not when it is discarded or another card is cycled
rules:
  2026-04: ["702.29c"]
players:
  - name: Alex
    hand: [{card: Renewed Faith, as: first}, {card: Renewed Faith, as: second}]
    battlefield: [2 Plains, Patrol Hound]
    graveyard: [{card: Renewed Faith, as: old}]
  - {name: Bianca}
branches:
  - name: cycled
    steps:
      - {activate: first, by: Alex}
      - expect: {game: {stack: 2}}
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {players: {Alex: {life: 22}}}
  - name: discarded
    steps:
      - {activate: Patrol Hound, by: Alex, choices: [{by: Alex, pick: [first]}]}
      - expect: {game: {stack: 1}}
