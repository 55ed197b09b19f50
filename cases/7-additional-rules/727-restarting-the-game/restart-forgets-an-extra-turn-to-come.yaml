format: 1
id: restart-forgets-an-extra-turn-to-come
title: An extra turn that was promised for after a player's next turn does not carry into a restarted game
rules:
  2026-04: ["727.1"]
players:
  - name: Alex
    battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}, 13 Swamp]
    hand: [{card: "Emrakul, the Promised End", as: eldrazi}]
  - name: Bianca
    library: [20 Island]
steps:
  - {cast: eldrazi, by: Alex, choices: [{by: Alex, pick: [Bianca], if_asked: true}]}
  - resolve: all
  - {activate: Karn Liberated, by: Alex, ability: "-14"}
  - resolve: all
  - advance: {turn: Bianca, step: end}
  - {advance: {turn: next, step: upkeep}, choices: [{by: Bianca, pick: [1 Island], if_asked: true}]}
  - expect: {game: {turn: Alex, step: upkeep}}
