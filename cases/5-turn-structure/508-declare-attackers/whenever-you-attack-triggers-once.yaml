format: 1
id: whenever-you-attack-triggers-once
title: Razorkin Hordecaller triggers once for two attackers, and not at all for none
rules:
  2026-04: ["508.3d"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears, Razorkin Hordecaller]
  - name: Bianca
branches:
  - name: two
    steps:
      - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
      - resolve: all
      - expect:
          count: [{token: Gremlin, is: 1}]
  - name: none
    steps:
      - {attack: {}, by: Alex}
      - advance: main-2
      - expect:
          count: [{token: Gremlin, is: 0}]
