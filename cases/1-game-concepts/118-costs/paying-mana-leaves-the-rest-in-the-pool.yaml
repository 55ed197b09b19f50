format: 1
id: paying-mana-leaves-the-rest-in-the-pool
title: Mana from Dark Ritual goes to the pool, and paying a cost takes out only what the cost asks for
rules:
  2026-04: ["118.3a", "106.3", "106.4"]
players:
  - name: Alex
    hand: [Dark Ritual, Drudge Skeletons]
    battlefield: [Swamp]
  - name: Bianca
steps:
  - {cast: Dark Ritual, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {mana: BBB}}}
  - {cast: Drudge Skeletons, by: Alex, pay: []}
  - expect: {players: {Alex: {mana: "B"}}}
