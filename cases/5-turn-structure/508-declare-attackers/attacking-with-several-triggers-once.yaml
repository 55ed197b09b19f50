format: 1
id: attacking-with-several-triggers-once
title: Military Intelligence triggers once for three attackers, and not for one
rules:
  2026-04: ["508.3c"]
players:
  - {name: Alex, battlefield: [Military Intelligence, Memnite, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
branches:
  - name: three
    steps:
      - {attack: {Memnite: Bianca, Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex}
      - resolve: all
      - expect: {players: {Alex: {hand: 1}}}
  - name: one
    steps:
      - {attack: {Memnite: Bianca}, by: Alex}
      - expect: {game: {stack: 0}, cards: {Memnite: {attacking: true}}}
