format: 1
id: rider-counts-what-was-prevented
title: Test of Faith gives a counter for each damage that it prevented, not for the size of its shield
rules:
  2008-10: ["419.7e"]
  2026-04: ["615.5"]
players:
  - name: Alex
    hand: [Test of Faith]
    battlefield: [Grizzly Bears, 2 Plains]
  - name: Bianca
    hand: [Shock, Lightning Bolt]
    battlefield: [2 Mountain]
steps:
  - cast: Shock
    by: Bianca
    targets: [Grizzly Bears]
  - cast: Test of Faith
    by: Alex
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {damage: 0, counters: {+1/+1: 2}}
  - cast: Lightning Bolt
    by: Bianca
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {damage: 2, counters: {+1/+1: 3}}
