format: 1
id: death-trigger-belongs-to-last-controller
title: The player who controlled a stolen Doomed Dissenter as it died gets the Zombie
rules:
  2026-04: ["109.4b", "113.8", "109.5"]
players:
  - name: Alex
    battlefield: [{card: Doomed Dissenter, owner: Bianca}]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Shock, by: Bianca, targets: [Doomed Dissenter]}
  - resolve: all
  - expect: {count: [{token: Zombie, controller: Alex, is: 1}, {token: Zombie, controller: Bianca, is: 0}]}
