format: 1
id: landwalk-does-not-cancel
title: A snow forestwalker can't block another when its controller has a snow Forest
rules:
  2026-04: ["702.14d"]
examples: ["702.14d-1"]
players:
  - name: Alex
    battlefield: [{card: Rime Dryad, as: attacker}, Grizzly Bears]
  - name: Bianca
    battlefield: [{card: Rime Dryad, as: blocker}, Snow-Covered Forest]
steps:
  - {attack: {attacker: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {block: {blocker: attacker}, by: Bianca, refused: true}
  - {block: {blocker: Grizzly Bears}, by: Bianca}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 19}}
