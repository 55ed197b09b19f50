format: 1
id: self-replacement-before-doubling
title: Galvanic Blast becomes 4 damage before Furnace of Rath doubles it
rules:
  2008-10: ["419.6d", "419.9a"]
  2026-04: ["614.15", "616.1a"]
notes: >-
  Bianca has no say. Doubling first and then changing the amount to 4 would leave her at 16.
players:
  - name: Alex
    hand: [Galvanic Blast]
    battlefield: [Furnace of Rath, 3 Ornithopter, Mountain]
  - name: Bianca
steps:
  - cast: Galvanic Blast
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 12}
