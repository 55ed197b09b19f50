format: 1
id: granted-riot-works-on-entering
title: Riot that a static ability gives works as the creature enters
rules:
  2026-04: ["702.136a", "614.12"]
players:
  - {name: Alex, hand: [Giant Spider], battlefield: [4 Forest, Spider-Punk]}
  - {name: Bianca}
steps:
  - {cast: Giant Spider, by: Alex}
branches:
  - name: counter
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Giant Spider: {power: 3}}}
  - name: haste
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {attack: {Giant Spider: Bianca}, by: Alex}
      - advance: end-combat
      - expect: {players: {Bianca: {life: 18}}}
