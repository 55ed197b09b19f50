format: 1
id: attacking-alone-is-decided-at-declaration
title: Rogue Kavu triggers as the only declared attacker, but not if its companion is removed later
rules:
  2026-04: ["506.5"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Rogue Kavu, Grizzly Bears, Island]
  - name: Bianca
branches:
  - name: alone
    steps:
      - {attack: {Rogue Kavu: Bianca}, by: Alex}
      - resolve: all
      - expect:
          cards: {Rogue Kavu: {power: 3}}
  - name: left-alone
    steps:
      - {attack: {Rogue Kavu: Bianca, Grizzly Bears: Bianca}, by: Alex}
      - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards: {Rogue Kavu: {power: 1}}
