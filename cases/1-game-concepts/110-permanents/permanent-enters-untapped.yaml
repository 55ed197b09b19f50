format: 1
id: permanent-enters-untapped
title: A tapped creature that leaves and returns enters untapped
rules:
  2008-10: ["214.3", "214.5"]
  2026-04: ["110.5b"]
players:
  - name: Alex
    hand: [Cloudshift]
    battlefield: [{card: Grizzly Bears, tapped: true}, Plains]
  - name: Bianca
steps:
  - cast: Cloudshift
    by: Alex
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield, tapped: false}
