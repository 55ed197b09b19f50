format: 1
id: attacking-with-several-triggers-once
title: Overwhelming Instinct triggers once for four attackers, and not for two
rules:
  2026-04: ["508.3c"]
players:
  - {name: Alex, battlefield: [Overwhelming Instinct, Gray Ogre, Memnite, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
branches:
  - name: four
    steps:
      - {attack: {Memnite: Bianca, Grizzly Bears: Bianca, Hill Giant: Bianca, Gray Ogre: Bianca}, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {hand: 1}}}
  - name: two
    steps:
      - {attack: {Memnite: Bianca, Grizzly Bears: Bianca}, by: Alex}
      - expect: {game: {stack: 0}, cards: {Memnite: {attacking: true}}}
