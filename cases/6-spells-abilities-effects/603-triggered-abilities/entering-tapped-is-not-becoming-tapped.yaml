format: 1
id: entering-tapped-is-not-becoming-tapped
title: "City of Brass triggers when it turns from untapped to tapped, but not when it enters tapped"
rules:
  2026-04: ["603.2e"]
examples: ["603.2e-1"]
players:
  - name: Alex
    hand: [City of Brass]
  - name: Bianca
    battlefield: ["Thalia, Heretic Cathar"]
steps:
  - {play: City of Brass, by: Alex}
  - expect: {cards: {City of Brass: {tapped: true}}, game: {stack: 0}, players: {Alex: {life: 20}}}
  - advance: {turn: Alex, step: upkeep}
  - {tap_for_mana: City of Brass, by: Alex, mana: G}
  - resolve: all
  - expect: {players: {Alex: {life: 19}}}
