format: 1
id: restart-forgets-commander-tax-and-damage
title: A restarted Commander game forgets how often a commander was cast and what damage it dealt
rules:
  2026-04: ["727.1"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]
    command: [{card: "Isamaru, Hound of Konda", as: isamaru, commander: true, casts: 2}]
  - name: Bianca
    commander_damage: {isamaru: 12}
steps:
  - {activate: Karn Liberated, by: Alex, ability: "-14"}
  - resolve: all
  - advance: main-1
  - expect: {cards: {isamaru: {zone: command, casts: 0}}, players: {Bianca: {commander_damage: {isamaru: 0}}}}
