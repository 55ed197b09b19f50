format: 1
id: jump-start-discards-and-exiles
title: Jump-start discards a card and exiles the spell
rules:
  2026-04: ["702.133a"]
players:
  - {name: Alex, hand: [Forest], graveyard: [Radical Idea], battlefield: [2 Island]}
  - {name: Bianca}
steps:
  - {cast: Radical Idea, by: Alex, using: jump-start, choices: [{by: Alex, pick: [Forest], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Radical Idea: {zone: exile}, Forest: {zone: graveyard}}, players: {Alex: {hand: 1}}}
