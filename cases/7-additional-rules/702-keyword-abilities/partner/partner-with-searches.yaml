format: 1
id: partner-with-searches
title: Partner with lets the target player find the named card
rules:
  2026-04: ["702.124j"]
players:
  - name: Alex
    battlefield: [4 Forest]
    hand: [Ley Weaver]
    library: [Grizzly Bears, Lore Weaver]
  - name: Bianca
steps:
  - {cast: Ley Weaver, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Alex]}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Lore Weaver]}
  - expect:
      cards: {Lore Weaver: {zone: hand}}
