format: 1
id: phasing-ends-for-as-long-as
title: Control for as long as you control Aladdin ends when it phases out
rules:
  2026-04: ["702.26f"]
players:
  - name: Alex
    battlefield: [Aladdin, 3 Mountain, 3 Swamp, 2 Plains]
    hand: [Oubliette, Disenchant]
  - name: Bianca
    battlefield: [Millstone]
steps:
  - {activate: Aladdin, by: Alex, targets: [Millstone], pay: [3 Mountain]}
  - resolve: all
  - expect:
      cards: {Millstone: {controller: Alex}}
  - {cast: Oubliette, by: Alex, pay: [3 Swamp]}
  - resolve: all
  - expect:
      cards: {Aladdin: {phased_out: true}, Millstone: {controller: Bianca}}
  - {cast: Disenchant, by: Alex, targets: [Oubliette]}
  - resolve: all
  - expect:
      cards: {Aladdin: {phased_out: false}, Millstone: {controller: Bianca}}
