format: 1
id: effects-do-not-reach-outside-the-game
title: Mycosynth Lattice does not make a card outside the game colourless, so Glittering Wish finds it
rules:
  2026-04: ["400.11c"]
players:
  - name: Alex
    hand: [Glittering Wish]
    battlefield: [Mycosynth Lattice, Forest, Plains]
    sideboard: [Watchwolf, Lightning Helix]
  - name: Bianca
steps:
  - {cast: Glittering Wish, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Watchwolf]}]}
  - expect: {players: {Alex: {hand: [Watchwolf]}}}
