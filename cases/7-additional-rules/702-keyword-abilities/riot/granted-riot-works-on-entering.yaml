format: 1
id: granted-riot-works-on-entering
title: Riot that a static ability gives works as the creature enters
rules:
  2026-04: ["702.136a", "614.12"]
players:
  - {name: Alex, hand: [Grizzly Bears], battlefield: [2 Forest, Rhythm of the Wild]}
  - {name: Bianca}
steps:
  - {cast: Grizzly Bears, by: Alex}
branches:
  - name: counter
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Grizzly Bears: {power: 3}}}
  - name: haste
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - advance: end-combat
      - expect: {players: {Bianca: {life: 18}}}
