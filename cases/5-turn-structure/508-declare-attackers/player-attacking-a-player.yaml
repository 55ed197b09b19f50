format: 1
id: player-attacking-a-player
title: Curse of Vitality rewards the opponent who attacks the enchanted player, and not the one who doesn't
rules:
  2026-04: ["508.6"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
  - name: Carissa
    battlefield: [{card: Curse of Vitality, attached_to: Bianca}]
  - name: Dan
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {life: 22}, Bianca: {life: 20}, Carissa: {life: 22}, Dan: {life: 20}}
