format: 1
id: protector-is-the-defending-player
title: The defending player for a creature attacking a battle is its protector, not its controller
rules:
  2026-04: ["310.8d"]
players:
  - name: Alex
    battlefield: [Invasion of Innistrad, Agate-Blade Assassin]
  - name: Bianca
steps:
  - {attack: {Agate-Blade Assassin: Invasion of Innistrad}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 19}, Alex: {life: 21}}
