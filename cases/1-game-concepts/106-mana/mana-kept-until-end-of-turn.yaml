format: 1
id: mana-kept-until-end-of-turn
title: Savage Ventmaw's mana outlasts the combat, but not the turn
rules:
  2026-04: ["106.4"]
players:
  - {name: Alex, battlefield: [Savage Ventmaw, Island]}
  - {name: Bianca}
steps:
  - {attack: {Savage Ventmaw: Bianca}, by: Alex}
  - resolve: all
  - {tap_for_mana: Island, by: Alex}
  - advance: end
  - expect: {players: {Alex: {mana: RRRGGG}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {players: {Alex: {mana: ""}}}
