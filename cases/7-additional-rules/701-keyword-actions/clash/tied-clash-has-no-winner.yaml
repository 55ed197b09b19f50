format: 1
id: tied-clash-has-no-winner
title: Nobody wins a clash between equal mana values
rules:
  2026-04: ["701.30d"]
players:
  - {name: Alex, hand: [Lash Out], battlefield: [2 Mountain, Sylvan Echoes], library: [Fog, Island]}
  - {name: Bianca, battlefield: [Hill Giant], library: [Shock, Swamp]}
steps:
  - {cast: Lash Out, by: Alex, targets: [Hill Giant]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
      - {by: Alex, pick: []}
      - {by: Bianca, pick: [Shock]}
  - expect: {players: {Alex: {hand: 0}, Bianca: {life: 20, library: [Swamp, Shock]}}}
