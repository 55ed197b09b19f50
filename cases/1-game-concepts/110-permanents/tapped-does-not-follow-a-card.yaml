format: 1
id: tapped-does-not-follow-a-card
title: A tapped creature that is exiled and returned comes back untapped
rules:
  2026-04: ["110.5d"]
players:
  - name: Alex
    hand: [Cloudshift]
    battlefield: [Plains, {card: Grizzly Bears, tapped: true}]
  - name: Bianca
steps:
  - {cast: Cloudshift, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, tapped: false}}}
