format: 1
id: attacks-you-is-not-attacks-your-planeswalker
title: Sabotage Strategist triggers for the creature attacking its controller, but not for the one attacking a planeswalker
rules:
  2026-04: ["508.3a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
    battlefield: [Sabotage Strategist, {card: "Ajani, Caller of the Pride", as: ajani}]
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: ajani}, by: Alex}
  - resolve: all
  - expect:
      cards: {Hill Giant: {power: 2}, Grizzly Bears: {power: 2}}
