format: 1
id: whenever-you-attack-is-not-an-opponents-attack
title: "\"Whenever you attack\" triggers once for your attack, and not for an opponent's"
rules:
  2026-04: ["508.3d"]
players:
  - name: Alex
    battlefield: [Razorkin Hordecaller, Grizzly Bears]
  - name: Bianca
    battlefield: [Razorkin Hordecaller]
steps:
  - {attack: {Alex's Razorkin Hordecaller: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - resolve: all
  - expect: {count: [{token: Gremlin, controller: Alex, is: 1}, {token: Gremlin, controller: Bianca, is: 0}]}
