format: 1
id: two-instances-work-separately
title: A creature that is given the same triggered ability twice triggers twice
rules:
  2026-04: ["113.2c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Combat Research, attached_to: Grizzly Bears}, {card: Combat Research, attached_to: Grizzly Bears}]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Alex: {hand: 2}}}
