format: 1
id: stolen-creature-keeps-others-equipment
title: Gaining an equipped creature gives the ability granted to it, but not the Equipment
rules:
  2026-04: ["301.5d"]
players:
  - name: Alex
    hand: [Act of Treason]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears, {card: Viridian Longbow, attached_to: Grizzly Bears}]
steps:
  - {cast: Act of Treason, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Viridian Longbow: {controller: Bianca, attached_to: Grizzly Bears}}
  - {activate: Grizzly Bears, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 19}}
