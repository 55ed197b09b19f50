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
    hand: [Cloudshift]
    battlefield: [Grizzly Bears, Plains]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {cast: Cloudshift, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {zone: battlefield, damage: 0}, Shock: {zone: graveyard}}
