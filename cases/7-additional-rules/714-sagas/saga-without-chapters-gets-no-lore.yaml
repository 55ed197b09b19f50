format: 1
id: saga-without-chapters-gets-no-lore
title: A Saga with no chapter abilities gets no lore counter and is not sacrificed, and neither is any other permanent
rules:
  2026-04: ["714.3c", "714.4"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [{card: "Summon: Choco/Mog", as: saga, counters: {lore: 1}}, Grizzly Bears]
  - name: Bianca
    battlefield: [{card: Fresh Start, attached_to: saga}]
steps:
  - advance: main-1
  - expect:
      game: {step: main-1}
      cards: {saga: {zone: battlefield, counters: {lore: 1}}, Grizzly Bears: {zone: battlefield, counters: {lore: 0}}}
