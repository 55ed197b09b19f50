format: 1
id: kicker-is-announced-on-casting
title: Burst Lightning costs more and deals more only if its kicker was announced
rules:
  2026-04: ["601.2b", "601.2f", "607.2i"]
players:
  - name: Alex
    hand: [Burst Lightning]
    battlefield: [5 Mountain]
  - name: Bianca
branches:
  - name: kicked
    steps:
      - {cast: Burst Lightning, by: Alex, targets: [Bianca], choices: [{by: Alex, accept: true}]}
      - resolve: all
      - expect: {players: {Bianca: {life: 16}}, count: [{tapped: true, is: 5}]}
  - name: not kicked
    steps:
      - {cast: Burst Lightning, by: Alex, targets: [Bianca], choices: [{by: Alex, accept: false}]}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}, count: [{tapped: true, is: 1}]}
