format: 1
id: enduring-zero-makes-no-spirit
title: A creature that endures 0 makes no token
rules:
  2026-04: ["701.63b"]
players:
  - name: Alex
    battlefield: [Krumar Initiate, Soul Warden, Swamp]
  - name: Bianca
steps:
  - {activate: Krumar Initiate, by: Alex, x: 0}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - expect:
      players: {Alex: {life: 20}}
      cards: {Krumar Initiate: {tapped: true}}
