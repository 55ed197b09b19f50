format: 1
id: entering-attacking-is-not-attacking-for-triggers
title: A token that enters attacking deals combat damage but triggers no attack abilities
rules:
  2026-04: ["508.4", "508.3a"]
notes: "Righteous Cause gives 1 life, for the Bears alone. The Bears and the Goblin then deal 3."
players:
  - name: Alex
    battlefield: [Grizzly Bears, Mardu Ascendancy]
  - name: Bianca
    battlefield: [Righteous Cause]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca], if_asked: true}
  - expect:
      players: {Bianca: {life: 21}}
      count: [{token: Goblin, attacking: true, is: 1}]
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 18}}
