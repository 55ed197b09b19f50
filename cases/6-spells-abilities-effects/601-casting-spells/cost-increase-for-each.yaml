format: 1
id: cost-increase-for-each
title: Ajani's Presence costs {2}{W} more for each target beyond the first
rules:
  2026-04: ["601.2f"]
players:
  - {name: Alex, hand: [Ajani's Presence], battlefield: [8 Plains, Memnite, Hill Giant, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Ajani's Presence, by: Alex, targets: [Memnite, Hill Giant, Grizzly Bears]}
  - expect: {count: [{name: Plains, tapped: true, is: 7}]}
