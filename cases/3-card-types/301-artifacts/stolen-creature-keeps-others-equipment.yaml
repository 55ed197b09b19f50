format: 1
id: stolen-creature-keeps-others-equipment
title: Gaining an equipped creature gives the ability granted to it, but not the Equipment
rules:
  2026-04: ["301.5d"]
players:
  - name: Alex
    hand: [Act of Treason]
    battlefield: [6 Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears, {card: Viridian Longbow, attached_to: Grizzly Bears}, Hill Giant, 3 Forest]
steps:
  - {cast: Act of Treason, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Viridian Longbow: {controller: Bianca, attached_to: Grizzly Bears}}
  - {activate: Viridian Longbow, by: Alex, targets: [Grizzly Bears], refused: true}
  - {activate: Grizzly Bears, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 19}}
  - advance: {turn: Bianca, step: main-1}
  - {activate: Viridian Longbow, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Viridian Longbow: {attached_to: Hill Giant}}
