format: 1
id: moving-a-counter-needs-both-ends
title: A counter moves only if it can be both removed and put on
rules:
  2026-04: ["122.5"]
players:
  - name: Alex
    battlefield: [{card: Simic Fluxmage, counters: {+1/+1: 1}}, 2 Island, Grizzly Bears, Melira's Keepers]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island]
branches:
  - name: moves
    steps:
      - {activate: Simic Fluxmage, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Simic Fluxmage: {counters: {+1/+1: 0}}, Grizzly Bears: {counters: {+1/+1: 1}}}}
  - name: first object gone
    steps:
      - {activate: Simic Fluxmage, by: Alex, targets: [Grizzly Bears]}
      - {cast: Unsummon, by: Bianca, targets: [Simic Fluxmage]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 0}}}}
  - name: second cannot have counters
    steps:
      - {activate: Simic Fluxmage, by: Alex, targets: [Melira's Keepers]}
      - resolve: all
      - expect: {cards: {Simic Fluxmage: {counters: {+1/+1: 1}}}}
