format: 1
id: exalted-needs-a-lone-attacker
title: Exalted helps a creature only if it was the only one declared
rules:
  2026-04: ["702.83a", "702.83b"]
players:
  - name: Alex
    battlefield: [Akrasan Squire, Grizzly Bears, Island]
    hand: [Unsummon]
  - name: Bianca
branches:
  - name: alone
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 17}}
  - name: left alone later
    steps:
      - {attack: {Grizzly Bears: Bianca, Akrasan Squire: Bianca}, by: Alex}
      - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 19}}
