format: 1
id: gate-is-not-a-basic-land-type
title: Tribal Flames counts Mountain, Forest and Plains, and does not count Gate
rules:
  2008-10: ["212.6g"]
  2026-04: ["305.6"]
players:
  - name: Alex
    hand: [Tribal Flames]
    battlefield: [2 Mountain, Savannah, Selesnya Guildgate]
  - name: Bianca
steps:
  - cast: Tribal Flames
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 17}
