format: 1
id: spell-loses-track-of-a-flickered-target
title: Shock does nothing to a creature that left and came back in response
rules:
  2026-04: ["400.7"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    hand: [Momentary Blink]
    battlefield: [Grizzly Bears, 2 Plains]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {cast: Momentary Blink, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: battlefield, damage: 0}, Shock: {zone: graveyard}}
