format: 1
id: prevention-lost-when-spell-becomes-permanent
title: Hallow on a creature spell prevents the damage of the creature that it becomes
rules:
  2026-04: ["400.7c", "615.5"]
source: https://github.com/magefree/mage/issues/12049
notes: >-
  Reported at second hand for XMage, where the effect lost track of the spell once it had resolved.
  Alex survives the 6 damage only if it is prevented, and he then gains 6 life.
game: {turn: Bianca}
players:
  - name: Alex
    life: 6
    hand: [Hallow]
    battlefield: [Plains]
  - name: Bianca
    hand: [Ball Lightning]
    battlefield: [3 Mountain]
steps:
  - cast: Ball Lightning
    by: Bianca
  - cast: Hallow
    by: Alex
    targets: [Ball Lightning]
  - resolve: all
  - attack: {Ball Lightning: Alex}
    by: Bianca
  - advance: end-combat
    shows: ["400.7c"]
  - expect:
      players:
        Alex: {life: 12}
    shows: ["615.5"]
