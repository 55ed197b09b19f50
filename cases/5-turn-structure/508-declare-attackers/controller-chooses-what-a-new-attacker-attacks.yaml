format: 1
id: controller-chooses-what-a-new-attacker-attacks
title: A token that enters attacking may attack a planeswalker while its maker attacks the player
rules:
  2026-04: ["508.4"]
players:
  - name: Alex
    battlefield: ['Brimaz, King of Oreskos']
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - {attack: {'Brimaz, King of Oreskos': Bianca}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Jace Beleren]}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 17}}
      cards: {Jace Beleren: {loyalty: 2}}
