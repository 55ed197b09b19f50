format: 1
id: trample-over-planeswalkers-needs-its-loyalty
title: Damage tramples over a planeswalker only past its loyalty, counting other attackers
rules:
  2026-04: ["702.19c"]
players:
  - {name: Alex, battlefield: [{card: "Thrasta, Tempest's Roar", as: thrasta}, Grizzly Bears]}
  - {name: Bianca, battlefield: [Jace Beleren]}
branches:
  - name: alone
    steps:
      - {attack: {thrasta: Jace Beleren, Grizzly Bears: Bianca}, by: Alex}
      - advance: main-2
        choices:
          - {by: Alex, assign: {Jace Beleren: 2, Bianca: 5}, refused: true}
          - {by: Alex, assign: {Jace Beleren: 3, Bianca: 4}}
      - expect: {players: {Bianca: {life: 14}}}
  - name: helped
    steps:
      - {attack: {thrasta: Jace Beleren, Grizzly Bears: Jace Beleren}, by: Alex}
      - {advance: main-2, choices: [{by: Alex, assign: {Jace Beleren: 1, Bianca: 6}}]}
      - expect: {players: {Bianca: {life: 14}}}
  - name: all to the planeswalker
    steps:
      - {attack: {thrasta: Jace Beleren}, by: Alex}
      - {advance: main-2, choices: [{by: Alex, assign: {Jace Beleren: 7}}]}
      - expect: {players: {Bianca: {life: 20}}, cards: {Jace Beleren: {zone: graveyard}}}
  - name: at the player
    steps:
      - {attack: {thrasta: Bianca}, by: Alex}
      - advance: main-2
      - expect: {players: {Bianca: {life: 13}}}
