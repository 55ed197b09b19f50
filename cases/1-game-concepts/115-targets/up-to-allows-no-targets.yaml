format: 1
id: up-to-allows-no-targets
title: Frost Breath can be cast with no targets although there is a creature to choose
rules:
  2026-04: ["115.6"]
players:
  - name: Alex
    hand: [Frost Breath]
    battlefield: [3 Island]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Frost Breath, by: Alex, targets: []}
  - expect: {cards: {Frost Breath: {zone: stack}}}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false}, Frost Breath: {zone: graveyard}}}
