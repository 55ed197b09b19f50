format: 1
id: one-of-two-kickers-kicks
title: A spell with two kicker costs is kicked if only the first is paid
rules:
  2026-04: ["702.33d"]
players:
  - {name: Alex, hand: [Thornscape Battlemage], battlefield: [3 Forest, Mountain, Plains, Merfolk Falconer]}
  - {name: Bianca}
steps:
  - cast: Thornscape Battlemage
    by: Alex
    choices:
      - {by: Alex, accept: true, text: "{R}"}
      - {by: Alex, accept: false, text: "{W}"}
  - expect: {game: {stack: 2}}
