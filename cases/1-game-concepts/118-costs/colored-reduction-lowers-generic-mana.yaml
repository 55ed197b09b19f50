format: 1
id: colored-reduction-lowers-generic-mana
title: Eluge's blue reduction takes generic mana off a spell with no blue in its cost
rules:
  2026-04: ["118.7b"]
players:
  - name: Alex
    hand: [Lightning Strike]
    battlefield: ["Eluge, the Shoreless Sea", {card: Island, tapped: true, counters: {flood: 1}}, Mountain]
  - name: Bianca
steps:
  - {cast: Lightning Strike, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 17}}}
