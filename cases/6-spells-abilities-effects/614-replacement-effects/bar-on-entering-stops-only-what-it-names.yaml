format: 1
id: bar-on-entering-stops-only-what-it-names
title: Grafdigger's Cage keeps out a creature card from a graveyard, and not a creature spell
rules:
  2026-04: ["614.17d"]
players:
  - name: Alex
    hand: [Zombify, Walking Corpse]
    battlefield: [6 Swamp]
    graveyard: [Hill Giant]
  - name: Bianca
    battlefield: [Grafdigger's Cage]
steps:
  - {cast: Zombify, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {cast: Walking Corpse, by: Alex}
  - resolve: all
  - expect:
      cards: {Hill Giant: {zone: graveyard}, Walking Corpse: {zone: battlefield}}
