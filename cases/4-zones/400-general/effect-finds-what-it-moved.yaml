format: 1
id: effect-finds-what-it-moved
title: Cloudshift finds in exile the card that it exiled, and returns it
rules:
  2026-04: ["400.7j"]
players:
  - name: Alex
    hand: [Cloudshift]
    battlefield: [{card: Grizzly Bears, tapped: true}, Plains]
  - name: Bianca
steps:
  - {cast: Cloudshift, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: battlefield, tapped: false}}
