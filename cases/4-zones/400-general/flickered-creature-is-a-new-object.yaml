format: 1
id: flickered-creature-is-a-new-object
title: A creature that leaves and returns has no damage, counters or Giant Growth, and is untapped
rules:
  2026-04: ["400.7", "403.4", "400.7j", "110.5d"]
players:
  - name: Alex
    hand: [Giant Growth, Momentary Blink]
    battlefield: [{card: Grizzly Bears, tapped: true, damage: 1, counters: {+1/+1: 1}}, Forest, 2 Plains]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 6}}
  - {cast: Momentary Blink, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: battlefield, power: 2, damage: 0, tapped: false, counters: {+1/+1: 0}}}
