format: 1
id: splice-adds-to-a-spells-text
title: Lava Spike with Glacial Ray spliced on does what both cards say
rules:
  2026-04: ["612.10"]
players:
  - name: Alex
    hand: [Lava Spike, Glacial Ray]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - cast: Lava Spike
    by: Alex
    targets: [Bianca, Grizzly Bears]
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Glacial Ray], if_asked: true}
  - resolve: all
  - expect:
      players:
        Bianca: {life: 17}
      cards:
        Grizzly Bears: {zone: graveyard}
        Glacial Ray: {zone: hand}
