format: 1
id: permanent-enters-face-up
title: A face-down creature that leaves and returns enters face up
rules:
  2008-10: ["214.5"]
  2026-04: ["110.5", "110.5b"]
players:
  - name: Alex
    hand: [Exalted Angel, Cloudshift]
    battlefield: [4 Plains]
  - name: Bianca
setup:
  - cast: Exalted Angel
    by: Alex
    using: morph
  - resolve: all
  - expect:
      cards:
        Exalted Angel: {face_down: true, power: 2}
steps:
  - cast: Cloudshift
    by: Alex
    targets: [Exalted Angel]
  - resolve: all
  - expect:
      cards:
        Exalted Angel: {zone: battlefield, face_down: false, power: 4}
