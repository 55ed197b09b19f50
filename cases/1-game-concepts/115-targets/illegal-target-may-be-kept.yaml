format: 1
id: illegal-target-may-be-kept
title: Redirect may keep a target that is gone while it changes another
rules:
  2026-04: ["115.7d"]
players:
  - {name: Alex, battlefield: [Hill Giant, Mountain, 4 Island], hand: [Shock, Cryptic Command]}
  - {name: Bianca, battlefield: [Grizzly Bears, 4 Island], hand: [Counterspell, Redirect]}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {cast: Cryptic Command, by: Alex, targets: [Shock, Hill Giant], modes: [1, 2]}
  - {cast: Counterspell, by: Bianca, targets: [Shock]}
  - resolve: top
  - {cast: Redirect, by: Bianca, targets: [Cryptic Command]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true}
      - {by: Bianca, pick: [Shock]}
      - {by: Bianca, pick: [Grizzly Bears]}
  - expect: {cards: {Grizzly Bears: {zone: hand}, Hill Giant: {zone: battlefield}}}
