format: 1
id: obeka-adds-upkeeps-without-untap-or-draw
title: Obeka's extra upkeeps come after combat, with no untap step and no draw step
rules:
  2026-04: ["500.10"]
examples: ["500.10-1"]
notes: "Obeka deals 2 damage, so Phyrexian Arena triggers twice. Those are the only cards drawn."
players:
  - name: Alex
    battlefield: ['Obeka, Splitter of Seconds', Phyrexian Arena]
  - name: Bianca
steps:
  - {attack: {'Obeka, Splitter of Seconds': Bianca}, by: Alex}
  - advance: end
  - expect:
      players: {Alex: {life: 18, hand: 2}}
      cards: {'Obeka, Splitter of Seconds': {tapped: true}}
