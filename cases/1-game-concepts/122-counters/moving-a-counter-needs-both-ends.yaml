format: 1
id: moving-a-counter-needs-both-ends
title: A counter moves only if it can be both removed and put on
rules:
  2026-04: ["122.5"]
players:
  - name: Alex
    battlefield:
      - {card: Explorer's Cache, counters: {+1/+1: 1}}
      - Grizzly Bears
      - {card: Hill Giant, tapped: true}
      - {card: Blossombind, attached_to: Hill Giant}
  - name: Bianca
    hand: [Shatter]
    battlefield: [2 Mountain]
branches:
  - name: moves
    steps:
      - {activate: Explorer's Cache, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Explorer's Cache: {counters: {+1/+1: 0}}, Grizzly Bears: {counters: {+1/+1: 1}}}}
  - name: first object gone
    steps:
      - {activate: Explorer's Cache, by: Alex, targets: [Grizzly Bears]}
      - {cast: Shatter, by: Bianca, targets: [Explorer's Cache]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 0}}}}
  - name: second cannot have counters
    steps:
      - {activate: Explorer's Cache, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Explorer's Cache: {counters: {+1/+1: 1}}}}
