format: 1
id: changing-the-target-keeps-the-mode
title: A deflected Boros Charm keeps its mode, so its new target must be a player
rules:
  2026-04: ["115.8"]
players:
  - name: Alex
    hand: [Boros Charm]
    battlefield: [Mountain, Plains]
  - name: Bianca
    hand: [Bolt Bend]
    battlefield: [4 Mountain, Grizzly Bears]
steps:
  - {cast: Boros Charm, by: Alex, targets: [Bianca], modes: [1]}
  - {cast: Bolt Bend, by: Bianca, targets: [Boros Charm]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true, if_asked: true}
      - {by: Bianca, pick: [Alex], if_asked: true}
  - expect: {players: {Alex: {life: 16}, Bianca: {life: 20}}, cards: {Grizzly Bears: {keywords: []}}}
