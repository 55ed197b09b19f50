format: 1
id: moved-role-is-the-newer-one
title: A Role that is moved onto a creature has the later timestamp, so the Role that was there goes
rules:
  2026-04: ["704.5y", "613.7e"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, Crown of the Ages, 5 Plains, Mountain]
    hand: [Besotted Knight, Monstrous Rage]
  - name: Bianca
steps:
  - {cast: Besotted Knight, by: Alex, targets: [Grizzly Bears], face: Betroth the Beast}
  - resolve: all
  - {cast: Monstrous Rage, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {activate: Crown of the Ages, by: Alex, targets: [{token: Royal}]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {count: [{token: Royal, is: 1}, {token: Monster, is: 0}]}
