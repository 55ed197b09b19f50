format: 1
id: spell-copy-keeps-x-and-is-not-cast
title: A copy of Blaze has the same X and triggers nothing that watches for casting
rules:
  2026-04: ["707.10"]
players:
  - name: Alex
    hand: [Blaze, {card: "Naru Meha, Master Wizard", as: naru}]
    battlefield: [4 Mountain, 4 Island, Kiln Fiend]
  - name: Bianca
steps:
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 3, pay: [4 Mountain]}
  - {cast: naru, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [Bianca], if_asked: true}]}
  - expect: {players: {Bianca: {life: 14}}, cards: {Kiln Fiend: {power: 4}}}
