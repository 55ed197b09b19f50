format: 1
id: two-instances-work-separately
title: A creature that is given the same triggered ability twice triggers twice
rules:
  2026-04: ["113.2c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Sixth Sense, attached_to: Grizzly Bears}, {card: Sixth Sense, attached_to: Grizzly Bears}]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: end-combat
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, accept: true}
  - expect: {players: {Alex: {hand: 2}}}
