format: 1
id: commander-may-go-home-in-place-of-being-drawn
title: A commander that would be drawn may go to the command zone, and no other card is drawn for it
rules:
  2026-04: ["903.9b"]
game: {variant: commander, step: upkeep}
players:
  - name: Alex
    library: [{card: "Isamaru, Hound of Konda", commander: true, as: hound}, Plains]
  - name: Bianca
steps:
  - {advance: main-1, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Alex: {hand: 0, library: 1}}, cards: {hound: {zone: command}}}
