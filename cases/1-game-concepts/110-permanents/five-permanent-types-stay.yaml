format: 1
id: five-permanent-types-stay
title: An artifact, a creature, an enchantment, a land and a planeswalker all stay on the battlefield
rules:
  2008-10: ["214.1"]
  2026-04: ["110.1", "110.4"]
players:
  - name: Alex
    hand: [Bonesplitter, Grizzly Bears, Exploration, Forest, Garruk Wildspeaker]
    battlefield: [8 Savannah]
  - name: Bianca
steps:
  - play: Forest
    by: Alex
  - cast: Bonesplitter
    by: Alex
  - resolve: all
  - cast: Grizzly Bears
    by: Alex
  - resolve: all
  - cast: Exploration
    by: Alex
  - resolve: all
  - cast: Garruk Wildspeaker
    by: Alex
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - expect:
      players:
        Alex:
          battlefield: [Bonesplitter, Grizzly Bears, Exploration, Forest, Garruk Wildspeaker, 8 Savannah]
