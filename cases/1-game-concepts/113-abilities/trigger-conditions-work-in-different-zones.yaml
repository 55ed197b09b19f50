format: 1
id: trigger-conditions-work-in-different-zones
title: Absolver Thrull triggers from the battlefield when it enters and from exile when the haunted creature dies
rules:
  2026-04: ["113.6k"]
examples: ["113.6k-1"]
players:
  - name: Alex
    hand: [Absolver Thrull, Lightning Bolt, Shock]
    battlefield: [4 Plains, 2 Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears, Exploration, Greed]
steps:
  - {cast: Absolver Thrull, by: Alex, pay: [4 Plains]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Greed]}
  - {cast: Lightning Bolt, by: Alex, targets: [Absolver Thrull]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - expect: {cards: {Greed: {zone: graveyard}, Absolver Thrull: {zone: exile}}}
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Exploration], if_asked: true}
  - expect: {cards: {Exploration: {zone: graveyard}}}
