format: 1
id: redirection-to-a-planeswalker
title: Damage is redirected to a planeswalker only while it is on the battlefield
rules:
  2008-10: ["419.6c"]
  2026-04: ["614.9"]
players:
  - name: Alex
    hand: [Captain's Maneuver]
    battlefield: [2 Mountain, 2 Plains]
  - name: Bianca
    hand: [Lightning Bolt, Boomerang]
    battlefield: [Jace Beleren, Mountain, 2 Island]
steps:
  - cast: Captain's Maneuver
    by: Alex
    targets: [Alex, Jace Beleren]
    x: 2
  - resolve: all
  - cast: Lightning Bolt
    by: Bianca
    targets: [Alex]
branches:
  - name: stays
    steps:
      - resolve: all
      - expect:
          players:
            Alex: {life: 19}
          cards:
            Jace Beleren: {counters: {loyalty: 1}}
  - name: leaves
    steps:
      - cast: Boomerang
        by: Bianca
        targets: [Jace Beleren]
      - resolve: all
      - expect:
          players:
            Alex: {life: 17}
