format: 1
id: copy-of-a-permanent-spell-becomes-a-token
title: "A copied creature spell becomes one token, which Anointed Procession does not double"
rules:
  2026-04: ["608.3f", "707.10f"]
players:
  - name: Alex
    hand: [Hill Giant, Double Major]
    battlefield: [4 Mountain, Forest, Island, Anointed Procession]
  - name: Bianca
steps:
  - {cast: Hill Giant, by: Alex, pay: [4 Mountain]}
  - {cast: Double Major, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {count: [{token: Giant, is: 1}], cards: {Hill Giant: {zone: battlefield}}}
