format: 1
id: cipher-needs-a-creature
title: With no creature to be encoded on, a cipher spell goes to the graveyard
rules:
  2026-04: ["702.99a"]
players:
  - {name: Alex, hand: [Last Thoughts], battlefield: [4 Island]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Last Thoughts, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}, cards: {Last Thoughts: {zone: graveyard}}}
