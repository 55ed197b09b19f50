format: 1
id: effect-that-allowed-a-cast-finds-the-spell
title: An effect that lets a card be cast can tell when that card is cast, although it is then a new object
rules:
  2026-04: ["400.7h"]
players:
  - name: Alex
    battlefield: [Havengul Lich, 5 Mountain]
    graveyard: [Prodigal Pyromancer]
  - name: Bianca
steps:
  - {activate: Havengul Lich, by: Alex, targets: [Prodigal Pyromancer]}
  - resolve: all
  - {cast: Prodigal Pyromancer, by: Alex}
  - resolve: all
  - {activate: Havengul Lich, by: Alex, ability: 1 damage, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}
