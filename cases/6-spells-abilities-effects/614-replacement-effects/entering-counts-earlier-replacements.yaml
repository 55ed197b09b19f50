format: 1
id: entering-counts-earlier-replacements
title: A Clone that copies Scarwood Treefolk enters tapped
rules:
  2008-10: ["419.6i", "419.9b"]
  2026-04: ["614.12", "616.2"]
notes: >-
  Once the copy effect has been applied, the entering permanent has the Treefolk's ability. The
  Treefolk on the battlefield is untapped, so nothing is being copied from its status.
players:
  - name: Alex
    hand: [Clone]
    battlefield: [4 Island]
  - name: Bianca
    battlefield: [Scarwood Treefolk, Grizzly Bears]
steps:
  - cast: Clone
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Scarwood Treefolk]}
  - expect:
      cards:
        Clone: {zone: battlefield, name: Scarwood Treefolk, tapped: true}
