format: 1
id: siege-is-defeated-only-by-its-own-counters
title: A Siege triggers for its own last defense counter, and not for another's
rules:
  2026-04: ["310.11b"]
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Mountain, {card: Invasion of Innistrad, as: first, counters: {defense: 3}}, {card: Invasion of Innistrad, as: second}]
  - {name: Bianca}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [first]}
  - resolve: top
  - expect: {game: {stack: 1}}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {first: {zone: exile}, second: {zone: battlefield, defense: 5}}}
