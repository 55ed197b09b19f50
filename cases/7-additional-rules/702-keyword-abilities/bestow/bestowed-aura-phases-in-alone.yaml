format: 1
id: bestowed-aura-phases-in-alone
title: A bestowed Aura that phases in with its host gone is a creature
rules:
  2026-04: ["702.103g"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 3 Mountain, 4 Plains]
    hand: [{card: Nyxborn Rollicker, as: satyr}, Shock, Clever Concealment]
  - name: Bianca
steps:
  - {cast: satyr, by: Alex, targets: [Grizzly Bears], using: bestow, pay: [2 Alex's Mountain]}
  - resolve: all
  - {cast: Clever Concealment, by: Alex, targets: [satyr], pay: [4 Alex's Plains]}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards:
        satyr: {zone: battlefield, phased_out: false, power: 1, toughness: 1, subtypes: [Satyr]}
