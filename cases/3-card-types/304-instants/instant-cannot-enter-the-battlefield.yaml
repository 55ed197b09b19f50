format: 1
id: instant-cannot-enter-the-battlefield
title: A manifested instant that is exiled and told to return stays in exile
rules:
  2026-04: ["304.4"]
players:
  - name: Alex
    hand: [Soul Summons, Cloudshift]
    battlefield: [3 Plains]
    library: [Shock, Forest]
  - name: Bianca
steps:
  - {cast: Soul Summons, by: Alex}
  - resolve: all
  - {cast: Cloudshift, by: Alex, targets: [Shock]}
  - resolve: all
  - expect:
      cards: {Shock: {zone: exile}}
