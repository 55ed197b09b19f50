format: 1
id: change-to-a-spell-keeps-its-duration
title: A creature spell made red until end of turn enters red, and is green again next turn
rules:
  2008-10: ["213.5"]
  2026-04: ["112.4", "400.7a"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
    battlefield: [Blind Seer, 2 Island]
setup:
  - cast: Grizzly Bears
    by: Alex
  - activate: Blind Seer
    by: Bianca
    targets: [Grizzly Bears]
  - resolve: top
    choices:
      - {by: Bianca, color: red}
  - expect:
      cards:
        Grizzly Bears: {zone: stack, colors: [red]}
steps:
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield, colors: [red]}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Grizzly Bears: {colors: [green]}
