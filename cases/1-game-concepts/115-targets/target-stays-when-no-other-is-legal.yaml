format: 1
id: target-stays-when-no-other-is-legal
title: Bolt Bend leaves the target alone when no other target is legal
rules:
  2026-04: ["115.7a"]
players:
  - name: Alex
    hand: [Terror]
    battlefield: [2 Swamp, Drudge Skeletons]
  - name: Bianca
    hand: [Bolt Bend]
    battlefield: [4 Mountain, Grizzly Bears]
steps:
  - {cast: Terror, by: Alex, targets: [Grizzly Bears]}
  - {cast: Bolt Bend, by: Bianca, targets: [Terror]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true, if_asked: true}
      - {by: Bianca, pick: [Grizzly Bears], if_asked: true}
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Drudge Skeletons: {zone: battlefield}}}
