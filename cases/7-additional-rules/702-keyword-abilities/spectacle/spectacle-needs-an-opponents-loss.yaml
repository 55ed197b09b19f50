format: 1
id: spectacle-needs-an-opponents-loss
title: Spectacle needs an opponent to have lost life, and the caster's own loss won't do
rules:
  2026-04: ["702.137a"]
players:
  - {name: Alex, hand: [Shock, Skewer the Critics], battlefield: [2 Mountain]}
  - {name: Bianca}
branches:
  - name: opponent
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - {cast: Skewer the Critics, by: Alex, targets: [Bianca], using: spectacle}
      - resolve: all
      - expect: {players: {Bianca: {life: 15}}}
  - name: caster
    steps:
      - {cast: Shock, by: Alex, targets: [Alex]}
      - resolve: all
      - {cast: Skewer the Critics, by: Alex, targets: [Bianca], using: spectacle, refused: true}
