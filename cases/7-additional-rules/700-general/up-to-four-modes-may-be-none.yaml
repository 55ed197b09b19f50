format: 1
id: up-to-four-modes-may-be-none
title: A spell that says to choose up to four modes can be cast when no mode has a target
rules:
  2026-04: ["700.2", "601.2b"]
players:
  - name: Alex
    battlefield: [5 Plains, 2 Swamp]
    hand: [Moment of Reckoning]
  - name: Bianca
steps:
  - {cast: Moment of Reckoning, by: Alex, choices: [{by: Alex, mode: [], if_asked: true}]}
  - expect: {cards: {Moment of Reckoning: {zone: stack}}}
