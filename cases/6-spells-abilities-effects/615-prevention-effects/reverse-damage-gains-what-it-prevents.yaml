format: 1
id: reverse-damage-gains-what-it-prevents
title: Reverse Damage gains as much life as it prevented damage, before anyone can lose
rules:
  2008-10: ["419.7e"]
  2026-04: ["615.5"]
notes: The Bears take Bianca to 0, and the Giant's prevented damage gains her 3 at once.
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
    life: 2
    hand: [Reverse Damage]
    battlefield: [3 Plains]
setup:
  - cast: Reverse Damage
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Hill Giant]}
steps:
  - attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 3}
