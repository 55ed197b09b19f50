format: 1
id: pawprints-may-add-up-to-the-limit
title: Modes worth exactly five pawprints can be chosen, but not six
rules:
  2026-04: ["700.2i"]
players:
  - name: Alex
    battlefield: [6 Forest, Grizzly Bears]
    hand: [Season of Gathering]
  - name: Bianca
steps:
  - {cast: Season of Gathering, by: Alex, modes: [3, 3], refused: true}
  - {cast: Season of Gathering, by: Alex, modes: [1, 1, 3]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2}}}, players: {Alex: {hand: 4}}}
