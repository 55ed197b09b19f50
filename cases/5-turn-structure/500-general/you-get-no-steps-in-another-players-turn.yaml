format: 1
id: you-get-no-steps-in-another-players-turn
title: Obeka adds no upkeep steps to a turn that is not her controller's
rules:
  2026-04: ["500.10a"]
notes: Obeka blocks, and her combat damage is redirected to Alex, so she triggers in Alex's turn.
players:
  - name: Alex
    battlefield: [Grizzly Bears, Phyrexian Arena, 3 Plains]
    hand: [Sivvi's Valor]
  - name: Bianca
    battlefield: ["Obeka, Splitter of Seconds"]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {"Obeka, Splitter of Seconds": Grizzly Bears}, by: Bianca}
  - {cast: Sivvi's Valor, by: Alex, targets: [Grizzly Bears], pay: [3 Plains]}
  - resolve: all
  - advance: main-2
  - expect: {players: {Alex: {life: 18, hand: 0}}}
