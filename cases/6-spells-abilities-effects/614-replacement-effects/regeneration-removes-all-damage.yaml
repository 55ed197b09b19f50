format: 1
id: regeneration-removes-all-damage
title: Regeneration removes all damage and taps the creature, and the damage still triggers abilities
rules:
  2008-10: ["419.6b"]
  2026-04: ["614.8", "701.19a"]
notes: >-
  The 2 damage from earlier goes too. The Bolt's damage was really dealt, so Alex gains 1 life.
players:
  - name: Alex
    hand: [Death Ward]
    battlefield: [{card: Dromad Purebred, damage: 2}, Plains]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain]
steps:
  - cast: Lightning Bolt
    by: Bianca
    targets: [Dromad Purebred]
  - cast: Death Ward
    by: Alex
    targets: [Dromad Purebred]
  - resolve: all
  - expect:
      players:
        Alex: {life: 21}
      cards:
        Dromad Purebred: {zone: battlefield, tapped: true, damage: 0}
