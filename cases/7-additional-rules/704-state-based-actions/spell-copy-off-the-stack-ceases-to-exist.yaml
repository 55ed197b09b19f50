format: 1
id: spell-copy-off-the-stack-ceases-to-exist
title: A copy of a spell that Remand sends to a hand does not stay there
rules:
  2026-04: ["704.5e", "707.10a"]
players:
  - name: Alex
    hand: [Shock, Twincast]
    battlefield: [Mountain, 2 Island]
  - name: Bianca
    hand: [Remand]
    battlefield: [2 Island]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Twincast, by: Alex, targets: [Shock]}
  - {resolve: top, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [Bianca], if_asked: true}]}
  - {cast: Remand, by: Bianca, targets: [{copy: Shock}]}
  - resolve: all
  - expect: {players: {Alex: {hand: 0, graveyard: [Shock, Twincast]}, Bianca: {life: 18}}}
