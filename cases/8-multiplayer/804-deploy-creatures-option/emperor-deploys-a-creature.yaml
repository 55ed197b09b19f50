format: 1
id: emperor-deploys-a-creature
title: In Emperor a creature is deployed to a teammate, and the team goes out with its emperor
rules:
  2026-04: ["804.2", "104.2c"]
game: {variant: emperor, teams: [[Rob, Alex, Dana], [Eli, Fay, Carissa]], turn: Alex}
players:
  - name: Rob
  - {name: Alex, battlefield: [Hill Giant]}
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
steps:
  - {activate: Hill Giant, by: Alex, targets: [Eli], refused: true, shows: ["804.2"]}
  - {activate: Hill Giant, by: Alex, targets: [Dana], shows: ["804.2"]}
  - resolve: all
  - {expect: {cards: {Hill Giant: {controller: Dana}}}, shows: ["804.2"]}
  - concede: Dana
  - concede: Fay
  - expect: {game: {over: true}, players: {Dana: {status: won}, Alex: {status: won}, Eli: {status: lost}}}
    shows: ["104.2c"]
