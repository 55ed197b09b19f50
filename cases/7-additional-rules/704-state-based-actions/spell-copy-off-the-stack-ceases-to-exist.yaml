format: 1
id: spell-copy-off-the-stack-ceases-to-exist
title: A copy of a spell that Reprieve sends to a hand does not stay there
rules:
  2026-04: ["704.5e", "707.10a"]
players:
  - name: Alex
    hand: [Shock, {card: "Naru Meha, Master Wizard", as: naru}]
    battlefield: [Mountain, 4 Island]
  - name: Bianca
    hand: [Reprieve]
    battlefield: [2 Plains]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: naru, by: Alex}
  - resolve: top
  - {resolve: top, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [Bianca], if_asked: true}]}
  - {cast: Reprieve, by: Bianca, targets: [{copy: Shock}]}
  - resolve: all
  - expect: {players: {Alex: {hand: 0, graveyard: [Shock]}, Bianca: {life: 18}}}
