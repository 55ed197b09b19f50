format: 1
id: attacker-changes-colour-too-late
title: An attacker that turns white after it was declared doesn't trigger an ability that watches for white attackers
rules:
  2026-04: ["508.2a"]
examples: ["508.2a-1"]
notes: "Linden stands in for the example's unnamed permanent, with white for green."
players:
  - name: Alex
    battlefield: ['Linden, the Steadfast Queen', Grizzly Bears, Tidal Visionary]
  - name: Bianca
branches:
  - name: before
    steps:
      - {activate: Tidal Visionary, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all, choices: [{by: Alex, color: white}]}
      - expect: {cards: {Grizzly Bears: {colors: [white]}}}
        shows: []
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - resolve: all
      - expect:
          players: {Alex: {life: 21}}
  - name: after
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {activate: Tidal Visionary, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all, choices: [{by: Alex, color: white}]}
      - expect: {cards: {Grizzly Bears: {colors: [white]}}}
        shows: []
      - expect:
          game: {stack: 0}
          players: {Alex: {life: 20}}
