format: 1
id: permanent-enters-unflipped
title: A tapped creature stays tapped as it flips, and enters unflipped when it leaves and returns
rules:
  2008-10: ["214.5"]
  2026-04: ["110.5", "110.5b"]
players:
  - name: Alex
    hand: [Jump, Cloudshift]
    battlefield: [{card: Student of Elements, tapped: true}, Island, Plains]
  - name: Bianca
setup:
  - cast: Jump
    by: Alex
    targets: [Student of Elements]
  - resolve: all
  - expect:
      cards:
        Student of Elements: {flipped: true, tapped: true, power: 3}
steps:
  - cast: Cloudshift
    by: Alex
    targets: [Student of Elements]
  - resolve: all
  - expect:
      cards:
        Student of Elements: {zone: battlefield, flipped: false, power: 1}
