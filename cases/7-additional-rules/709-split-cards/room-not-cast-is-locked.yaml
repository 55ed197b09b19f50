format: 1
id: room-not-cast-is-locked
title: A Room that enters without being cast is a Room with both doors locked
rules:
  2026-04: ["709.5d", "709.5a"]
players:
  - name: Alex
    battlefield: [4 Plains, Swamp, Forest]
    hand: [Perennation]
    graveyard: [Glassworks]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Perennation, by: Alex, targets: [Glassworks]}
  - resolve: all
  - expect:
      cards:
        Glassworks: {zone: battlefield, mana_value: 0, subtypes: [Room]}
        Hill Giant: {zone: battlefield}
