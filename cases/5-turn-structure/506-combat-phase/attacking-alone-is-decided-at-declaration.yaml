format: 1
id: attacking-alone-is-decided-at-declaration
title: Exalted triggers for the only declared attacker, but not for one whose companion is removed later
rules:
  2026-04: ["506.5"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Akrasan Squire, Hill Giant, Grizzly Bears, Island]
  - name: Bianca
branches:
  - name: alone
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - resolve: all
      - expect:
          cards: {Hill Giant: {power: 4}}
  - name: left-alone
    steps:
      - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
      - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards: {Hill Giant: {power: 3}}
