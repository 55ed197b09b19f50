format: 1
id: emperor-deploys-a-creature
title: In Emperor a creature is deployed to a teammate, and the team goes out with its emperor
rules:
  2026-04: ["804.2"]
game: {variant: emperor, teams: [[Rob, Alex, Dana], [Eli, Fay, Carissa]], turn: Alex}
players:
  - name: Rob
  - {name: Alex, battlefield: [Hill Giant]}
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
steps:
  - {activate: Hill Giant, by: Alex, targets: [Eli], refused: true}
  - {activate: Hill Giant, by: Alex, targets: [Dana]}
  - resolve: all
  - expect: {cards: {Hill Giant: {controller: Dana}}}
  - concede: Dana
  - concede: Fay
  - expect: {game: {over: true}, players: {Dana: {status: won}, Alex: {status: won}, Eli: {status: lost}}}
