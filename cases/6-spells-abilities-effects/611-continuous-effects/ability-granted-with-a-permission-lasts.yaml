format: 1
id: ability-granted-with-a-permission-lasts
title: A creature cast through Serra Paragon keeps the granted ability after the Paragon leaves
rules:
  2026-04: ["611.3d"]
players:
  - name: Alex
    hand: [Unsummon, Shock]
    battlefield: [Serra Paragon, 2 Forest, Island, Mountain]
    graveyard: [Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex, pay: [2 Forest]}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [Serra Paragon]}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}, players: {Alex: {life: 22}}}
