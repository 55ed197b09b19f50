format: 1
id: dies-means-to-the-graveyard
title: A creature dies when it goes from the battlefield to a graveyard, and not when it is bounced or discarded
rules:
  2026-04: ["700.4"]
players:
  - name: Alex
    battlefield: [Mountain, Island, 3 Swamp]
    hand: [Shock, Unsummon, Mind Rot]
  - name: Bianca
    battlefield: [Onulet]
branches:
  - name: destroyed
    steps:
      - {cast: Shock, by: Alex, targets: [Onulet]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 22}}
  - name: bounced and discarded
    steps:
      - {cast: Unsummon, by: Alex, targets: [Onulet]}
      - resolve: all
      - {cast: Mind Rot, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 20}}
          cards: {Onulet: {zone: graveyard}}
