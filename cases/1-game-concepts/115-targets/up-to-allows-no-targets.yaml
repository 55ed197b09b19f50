format: 1
id: up-to-allows-no-targets
title: Lead Astray can be cast with no targets although there is a creature to choose
rules:
  2026-04: ["115.6"]
players:
  - name: Alex
    hand: [Lead Astray]
    battlefield: [2 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Lead Astray, by: Alex, targets: []}
  - expect: {cards: {Lead Astray: {zone: stack}}}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false}, Lead Astray: {zone: graveyard}}}
