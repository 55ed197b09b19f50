format: 1
id: half-of-a-sacrifice-is-not-doing-it
title: With one untapped land, a player who must sacrifice two has not done so
rules:
  2026-04: ["118.3"]
players:
  - name: Alex
    battlefield: [Forest]
    hand: [Lotus Vale]
  - name: Bianca
steps:
  - play: Lotus Vale
    by: Alex
    choices: [{by: Alex, pick: [Forest], if_asked: true}, {by: Alex, accept: true, if_asked: true}]
  - expect: {cards: {Lotus Vale: {zone: graveyard}}}
