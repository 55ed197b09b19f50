format: 1
id: loyalty-ability-once-a-turn-as-a-sorcery
title: A planeswalker's abilities are used once a turn in all, in its controller's main phase
rules:
  2026-04: ["113.5", "209.2"]
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}, Grizzly Bears]
  - name: Bianca
steps:
  - {activate: ajani, by: Alex, targets: [Grizzly Bears], ability: "+1", refused: true}
  - advance: main-1
  - {activate: ajani, by: Alex, targets: [Grizzly Bears], ability: "-3"}
  - resolve: all
  - {activate: ajani, by: Alex, targets: [Grizzly Bears], ability: "+1", refused: true}
  - expect: {cards: {ajani: {loyalty: 1}}}
