format: 1
id: exploration-replayed-after-two-lands-2008
title: Exploration, returned to hand and cast again, allows a third land
rules:
  2008-10: ["212.6c"]
notes: >-
  The new Exploration makes a new effect, and no land has been announced against that one.
players:
  - name: Alex
    hand: [Swamp, Mountain, Savannah, Boomerang]
    battlefield: [Exploration, Forest, 2 Island]
  - name: Bianca
steps:
  - play: Swamp
    by: Alex
    choices:
      - {by: Alex, pick: [Exploration], if_asked: true}
  - play: Mountain
    by: Alex
  - cast: Boomerang
    by: Alex
    targets: [Exploration]
  - resolve: all
  - cast: Exploration
    by: Alex
  - resolve: all
  - play: Savannah
    by: Alex
  - expect:
      cards:
        Savannah: {zone: battlefield}
