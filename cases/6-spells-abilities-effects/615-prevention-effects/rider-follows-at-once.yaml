format: 1
id: rider-follows-at-once
title: Test of Faith's counters arrive before the damage that got through can kill the creature
rules:
  2008-10: ["419.7e"]
  2026-04: ["615.5"]
notes: >-
  Of 4 damage, 3 is prevented and 1 is dealt. The Elves are 4/4 before state-based actions are
  checked.
players:
  - name: Alex
    hand: [Test of Faith]
    battlefield: [Llanowar Elves, 2 Plains]
  - name: Bianca
    hand: [Lightning Blast]
    battlefield: [4 Mountain]
steps:
  - cast: Lightning Blast
    by: Bianca
    targets: [Llanowar Elves]
  - cast: Test of Faith
    by: Alex
    targets: [Llanowar Elves]
  - resolve: top
  - expect:
      cards:
        Llanowar Elves: {counters: {+1/+1: 0}}
  - resolve: top
  - expect:
      game: {stack: 0}
      cards:
        Llanowar Elves: {zone: battlefield, damage: 1, counters: {+1/+1: 3}}
