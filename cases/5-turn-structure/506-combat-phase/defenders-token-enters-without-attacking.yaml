format: 1
id: defenders-token-enters-without-attacking
title: A token that is to enter attacking under a defending player's control enters, and is not attacking
rules:
  2026-04: ["506.3b"]
players:
  - name: Alex
    battlefield: [Skyknight Vanguard]
  - name: Bianca
    battlefield: [3 Mountain]
    hand: [Return the Favor]
steps:
  - {attack: {Skyknight Vanguard: Bianca}, by: Alex}
  - {cast: Return the Favor, by: Bianca, modes: [1], targets: [{ability: Skyknight Vanguard}]}
  - resolve: all
  - expect: {count: [{token: Soldier, controller: Bianca, attacking: false, is: 1}, {token: Soldier, controller: Alex, attacking: true, is: 1}]}
