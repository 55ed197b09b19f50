format: 1
id: attacking-alone-looks-at-the-whole-attack
title: A creature that can't attack alone may attack one player while its companion attacks another
rules:
  2026-04: ["802.3a"]
players:
  - name: Alex
    battlefield: [Mogg Flunkies, Grizzly Bears]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {Mogg Flunkies: Bianca, Grizzly Bears: Carissa}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 17}, Carissa: {life: 18}}
