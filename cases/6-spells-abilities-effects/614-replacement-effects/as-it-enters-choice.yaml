format: 1
id: as-it-enters-choice
title: Voice of All's colour is chosen while the spell resolves, with no chance to respond
rules:
  2008-10: ["419.1b"]
  2026-04: ["614.1c"]
players:
  - name: Alex
    hand: [Voice of All]
    battlefield: [4 Plains]
  - name: Bianca
steps:
  - cast: Voice of All
    by: Alex
  - resolve: top
    choices:
      - {by: Alex, color: red}
  - expect:
      game: {stack: 0}
      cards:
        Voice of All: {zone: battlefield, keywords: [flying, protection from red]}
