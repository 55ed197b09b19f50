format: 1
id: modes-may-count-on-a-later-kicker
title: Inscription of Abundance may have two modes only if it is kicked
rules:
  2026-04: ["601.4"]
examples: ["601.4-1"]
players:
  - name: Alex
    hand: [Inscription of Abundance]
    battlefield: [5 Forest, Grizzly Bears]
  - name: Bianca
branches:
  - name: kicked
    steps:
      - cast: Inscription of Abundance
        by: Alex
        targets: [Grizzly Bears, Alex]
        modes: [1, 2]
        choices:
          - {by: Alex, accept: true, if_asked: true}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {power: 4, toughness: 4}}, players: {Alex: {life: 24}}}
  - name: one mode unkicked
    steps:
      - {cast: Inscription of Abundance, by: Alex, targets: [Grizzly Bears], modes: [1], choices: [{by: Alex, accept: false}]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {power: 4, toughness: 4}}, players: {Alex: {life: 20}}}
