format: 1
id: instants-and-sorceries-are-not-permanents
title: An instant, a sorcery and a kindred instant resolve to the graveyard, and a kindred enchantment stays
rules:
  2008-10: ["214.1"]
  2026-04: ["110.4"]
players:
  - name: Alex
    hand: [Shock, Lava Spike, Tarfire, Bitterblossom]
    battlefield: [3 Mountain, 2 Swamp]
  - name: Bianca
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - cast: Tarfire
    by: Alex
    targets: [Bianca]
  - resolve: all
  - cast: Lava Spike
    by: Alex
    targets: [Bianca]
  - resolve: all
  - cast: Bitterblossom
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {graveyard: [Shock, Tarfire, Lava Spike]}
      cards:
        Bitterblossom: {zone: battlefield}
