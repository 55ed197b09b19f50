format: 1
id: defenders-token-enters-without-attacking
title: A token that is to enter attacking under a defending player's control enters, and is not attacking
rules:
  2026-04: ["506.3b"]
players:
  - name: Alex
    battlefield: [{card: "Suki, Kyoshi Warrior", as: suki}]
  - name: Bianca
    battlefield: [3 Mountain]
    hand: [Return the Favor]
steps:
  - {attack: {suki: Bianca}, by: Alex}
  - {cast: Return the Favor, by: Bianca, modes: [1], targets: [{ability: suki}]}
  - resolve: all
  - expect: {count: [{token: Ally, controller: Bianca, attacking: false, is: 1}, {token: Ally, controller: Alex, attacking: true, is: 1}]}
