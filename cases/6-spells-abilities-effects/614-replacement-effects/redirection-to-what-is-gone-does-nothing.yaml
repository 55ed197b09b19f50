format: 1
id: redirection-to-what-is-gone-does-nothing
title: Damage is not redirected to a creature that has left
rules:
  2026-04: ["614.9"]
players:
  - {name: Alex, hand: [Lightning Bolt, Unsummon], battlefield: [Mountain, Island, Hill Giant]}
  - {name: Bianca, hand: [Captain's Maneuver], battlefield: [4 Mountain, Plains]}
steps:
  - {cast: Captain's Maneuver, by: Bianca, targets: [Bianca, Hill Giant], x: 3}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 17}}}
