format: 1
id: discover-casts-or-keeps
title: Discover stops at a nonland card of that value or less, which is cast or put into the hand
rules:
  2026-04: ["701.57a"]
players:
  - name: Alex
    battlefield: [Primordial Gnawer, Mountain]
    hand: [Shock]
    library: [Island, Hill Giant, Scathe Zombies, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Primordial Gnawer]}
  - resolve: top
branches:
  - name: cast
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, cast: Scathe Zombies}
      - expect:
          cards: {Scathe Zombies: {zone: battlefield}}
          players: {Alex: {library: 3, exile: 0}}
  - name: kept
    steps:
      - resolve: all
        choices:
          - {by: Alex, accept: false}
      - expect:
          cards: {Scathe Zombies: {zone: hand}}
          players: {Alex: {library: 3, exile: 0}}
