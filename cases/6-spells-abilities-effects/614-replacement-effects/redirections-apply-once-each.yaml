format: 1
id: redirections-apply-once-each
title: Two redirections that point at each other apply once each
rules:
  2026-04: ["614.5"]
players:
  - {name: Alex, hand: [Captain's Maneuver, Lightning Bolt, Lava Axe], battlefield: [Mountain, Plains, 11 Mountain]}
  - {name: Bianca, hand: [Captain's Maneuver], battlefield: [Mountain, Plains, 5 Mountain]}
steps:
  - {cast: Alex's Captain's Maneuver, by: Alex, targets: [Alex, Bianca], x: 5}
  - resolve: all
  - {cast: Bianca's Captain's Maneuver, by: Bianca, targets: [Bianca, Alex], x: 5}
  - resolve: all
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 17}, Alex: {life: 20}}}
  - {cast: Lava Axe, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 12}}}
