format: 1
id: token-is-not-a-card
title: A dying token does not trigger an ability that watches for creature cards going to a graveyard
rules:
  2026-04: ["108.2b", "108.2", "111.6"]
players:
  - name: Alex
    hand: [Sprout]
    battlefield: [Forest, Grizzly Bears]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain, Profane Memento]
steps:
  - {cast: Sprout, by: Alex}
  - resolve: all
branches:
  - name: token
    steps:
      - {cast: Shock, by: Bianca, targets: [{token: Saproling}]}
      - resolve: all
      - expect: {players: {Bianca: {life: 20}}}
  - name: card
    steps:
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {players: {Bianca: {life: 21}}}
