format: 1
id: omen-is-shuffled-in
title: An Omen is shuffled into the library as it resolves, and not if it is countered
rules:
  2026-04: ["720.3d"]
players:
  - {name: Alex, hand: [Sagu Wildling], battlefield: [Forest], library: [Island, Shock]}
  - {name: Bianca, hand: [Counterspell], battlefield: [2 Island]}
steps:
  - {cast: Sagu Wildling, by: Alex, face: Roost Seek}
branches:
  - name: resolves
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Alex's Island]}]}
      - expect: {players: {Alex: {hand: 1}}, cards: {Sagu Wildling: {zone: library}}}
  - name: countered
    steps:
      - {cast: Counterspell, by: Bianca, targets: [Sagu Wildling]}
      - resolve: all
      - expect: {cards: {Sagu Wildling: {zone: graveyard}}}
