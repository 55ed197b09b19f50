format: 1
id: hand-size-stops-at-zero
title: A maximum hand size that is reduced by more than seven leaves no cards
rules:
  2026-04: ["402.2"]
players:
  - {name: Alex, hand: [Fog, Shock], battlefield: [Thought Nibbler]}
  - {name: Bianca, battlefield: ["Jin-Gitaxias, Core Augur"]}
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Alex, pick: [Fog, Shock], if_asked: true}]}
  - expect: {players: {Alex: {hand: 0}}}
