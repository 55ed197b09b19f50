format: 1
id: undetermined-number-is-zero
title: Lost Order of Jarkeld is 1/1 in the graveyard, where no player has been chosen for it
rules:
  2026-04: ["208.2a", "107.2"]
examples: ["208.2a-1"]
players:
  - name: Alex
    graveyard: [Lost Order of Jarkeld]
  - name: Bianca
    battlefield: [2 Grizzly Bears]
steps:
  - expect: {cards: {Lost Order of Jarkeld: {power: 1, toughness: 1}}}
