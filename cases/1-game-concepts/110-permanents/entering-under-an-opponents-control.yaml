format: 1
id: entering-under-an-opponents-control
title: Xantcha enters under an opponent's control
rules:
  2026-04: ["110.2"]
players:
  - {name: Alex, battlefield: [2 Swamp, Mountain], hand: [{card: "Xantcha, Sleeper Agent", as: agent}]}
  - name: Bianca
steps:
  - {cast: agent, by: Alex}
  - resolve: all
  - expect: {cards: {agent: {controller: Bianca}}}
