format: 1
id: phasing-until-never-starts
title: "If Oubliette leaves before its trigger resolves, the creature does not phase out"
rules:
  2026-04: ["610.4c"]
players:
  - name: Alex
    hand: [Oubliette]
    battlefield: [3 Swamp]
  - name: Bianca
    hand: [Disenchant]
    battlefield: [2 Plains, Grizzly Bears]
steps:
  - {cast: Oubliette, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {cast: Disenchant, by: Bianca, targets: [Oubliette]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {phased_out: false, tapped: false}, Oubliette: {zone: graveyard}}}
